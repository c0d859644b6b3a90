import { readFileSync } from 'node:fs';
import { type ServerProcess, spawnServer } from '../../support/process';

export interface MeasuredServer extends ServerProcess {
  /** The most memory that it has held. */
  peakMb: () => number;
  /** The processor time that its event loop has used. A busy machine does not stretch it. */
  busyMs: () => number;
}

/** A server started as its users start it, with no flags for Node. Its figures need Linux. */
export async function spawnMeasured(env: object): Promise<MeasuredServer> {
  const server = await spawnServer(env, [], []);
  const { pid } = server.child;
  const read = (file: string) => readFileSync(`/proc/${pid}/${file}`, 'utf8');
  const peakMb = () => (Number(/VmHWM:\s+(\d+)/.exec(read('status'))![1]) * 1024) / 1e6;
  const busyMs = () => {
    // The 14th and 15th fields count hundredths of a second, in user and in kernel code.
    const [user, kernel] = read(`task/${pid}/stat`).split(' ').slice(13, 15);
    return 10 * (Number(user) + Number(kernel));
  };
  return { ...server, peakMb, busyMs };
}
