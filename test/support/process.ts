import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import type { Api } from './api';
import { clientsOf, TEST_ENV } from './server';

/** `npm test` builds this first. */
const MAIN = resolve('dist/src/main.js');

export interface ServerProcess {
  url: string;
  admin: Api;
  anonymous: Api;
  child: ChildProcess;
  /** All that it has printed so far. */
  output: () => string;
  /** The most memory that it has held, on Linux. */
  peakMb: () => number;
  /** The processor time that its event loop has used, on Linux. A busy machine does not stretch it. */
  busyMs: () => number;
  /** Signals it, and gives its exit code. */
  stop: (signal?: NodeJS.Signals) => Promise<number | null>;
}

function launch(args: string[], env: object) {
  const child = spawn(process.execPath, [MAIN, ...args], {
    env: { ...process.env, ...TEST_ENV, ...env },
  });
  let output = '';
  for (const stream of [child.stdout, child.stderr]) {
    stream.on('data', (chunk) => (output += chunk));
  }
  const exit = once(child, 'close').then(([code]) => code as number | null);
  return { child, exit, output: () => output };
}

/** Runs the `paymaster` command to its end. */
export async function runCommand(args: string[], env = {}) {
  const { exit, output } = launch(args, env);
  return { code: await exit, output: output() };
}

/** Runs `paymaster` as a server, and waits until it says where. */
export async function spawnServer(env: object, args: string[] = []): Promise<ServerProcess> {
  const { child, exit, output } = launch(args, env);
  const url = await new Promise<string>((serving, failed) => {
    const look = () => {
      const address = /is serving (\S+)\n/.exec(output())?.[1];
      if (!address) return;
      child.stdout.off('data', look);
      serving(address);
    };
    child.stdout.on('data', look);
    void exit.then(() => failed(new Error(`The server ended early:\n${output()}`)));
  });
  const stop = (signal: NodeJS.Signals = 'SIGTERM') => (child.kill(signal), exit);
  const peakMb = () =>
    (Number(/VmHWM:\s+(\d+)/.exec(readFileSync(`/proc/${child.pid}/status`, 'utf8'))![1]) * 1024) /
    1e6;
  const busyMs = () => {
    const stat = readFileSync(`/proc/${child.pid}/task/${child.pid}/stat`, 'utf8');
    // The 14th and 15th fields count hundredths of a second, in user and in kernel code.
    const [user, kernel] = stat.split(' ').slice(13, 15);
    return 10 * (Number(user) + Number(kernel));
  };
  return { ...clientsOf(url), child, output, peakMb, busyMs, stop };
}
