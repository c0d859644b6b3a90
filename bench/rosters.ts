import { deepStrictEqual } from 'node:assert';
import { join } from 'node:path';
import { type Connection, wire } from './harness/connection';
import { compare, type Comparison, inTurn, type Timing } from './harness/figures';
import { repeatFor, share, timed } from './harness/load';
import { withServer } from './harness/processes';
import type { Scratch } from './harness/scratch';
import type { Plan } from './plan';
import { type Company, rosterOf } from './season';

const BARE_SERVER = ['-r', '@swc-node/register', join(__dirname, 'baselines/bare-server.ts')];

export function rosterReads(companies: Company[]): Buffer[] {
  return companies.map((company) => wire(rosterOf(company)));
}

export function readFor(port: number, seconds: number, reads: Buffer[]): Promise<Timing[]> {
  return share(port, repeatFor(seconds, reads), timed);
}

export function compareRosters(
  { url, folder }: Scratch,
  port: number,
  companies: Company[],
  { rounds, rosterSeconds }: Plan,
): Promise<Comparison> {
  return withServer(BARE_SERVER, { DATABASE_URL: url }, join(folder, 'bare.log'), async (bare) => {
    const reads = rosterReads(companies);
    const sizes = await share(port, reads, sizeOfAnswer);
    const bareReads = companies.map(({ id, token }, index) =>
      wire({ method: 'GET', path: `/${id}/${sizes[index] ?? 0}`, token }),
    );
    deepStrictEqual(await share(bare.port, bareReads, sizeOfAnswer), sizes);
    const [, ...warm] = await inTurn(rounds + 1, async () => ({
      server: await readFor(port, rosterSeconds, reads),
      baseline: await readFor(bare.port, rosterSeconds, bareReads),
    }));
    return compare(warm);
  });
}

async function sizeOfAnswer(connection: Connection, request: Buffer): Promise<number> {
  return Buffer.concat(await connection.send(request)).length;
}
