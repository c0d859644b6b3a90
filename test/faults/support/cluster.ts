import { execFile, execFileSync } from 'node:child_process';
import { chownSync, existsSync, mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { type AddressInfo, createServer } from 'node:net';
import { once } from 'node:events';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';

const DEBIAN = '/usr/lib/postgresql';

export const IS_ROOT = process.getuid?.() === 0;

function idsOf(user: string) {
  const id = (flag: string) => Number(execFileSync('id', [flag, user]));
  return { uid: id('-u'), gid: id('-g') };
}

export async function freePort() {
  const listener = createServer().listen(0, '127.0.0.1');
  await once(listener, 'listening');
  const { port } = listener.address() as AddressInfo;
  await once(listener.close(), 'close');
  return port;
}

/** A PostgreSQL server of a test's own, which it may stop and start. */
export class Cluster {
  readonly folder = mkdtempSync(join(tmpdir(), 'paymaster-cluster-'));
  /** PostgreSQL refuses to run as root. */
  readonly user = IS_ROOT ? idsOf('postgres') : undefined;
  private port = 0;

  get url() {
    return `postgres://postgres@127.0.0.1:${this.port}/postgres`;
  }

  async create() {
    if (this.user) chownSync(this.folder, this.user.uid, this.user.gid);
    this.port = await freePort();
    await this.run('initdb', '-U', 'postgres', '-A', 'trust', '-E', 'UTF8', '--no-sync');
    await this.start();
  }

  private get isRunning() {
    return existsSync(join(this.folder, 'postmaster.pid'));
  }

  async start() {
    if (this.isRunning) return;
    const options = `-p ${this.port} -h 127.0.0.1 -k ${this.folder}`;
    await this.run('pg_ctl', 'start', '-l', join(this.folder, 'server.log'), '-o', options);
  }

  /** `fast` ends each session with an error; `immediate` is a crash. */
  stop = (mode: string) => this.run('pg_ctl', 'stop', '-m', mode);

  async remove() {
    if (this.isRunning) await this.stop('immediate');
    rmSync(this.folder, { recursive: true, force: true });
  }

  /** As the cluster's own user, in its folder. */
  run(program: string, ...args: string[]) {
    const installed = existsSync(DEBIAN) ? readdirSync(DEBIAN).sort().reverse() : [];
    const PATH = [process.env.PATH, ...installed.map((each) => `${DEBIAN}/${each}/bin`)].join(':');
    const env = { PATH, PGDATA: this.folder, LC_ALL: 'C' };
    return promisify(execFile)(program, args, { ...this.user, cwd: this.folder, env });
  }
}

export function useCluster() {
  const cluster = new Cluster();
  beforeAll(() => cluster.create());
  afterAll(() => cluster.remove());
  return cluster;
}
