import type { AddressInfo } from 'node:net';
import { networkInterfaces } from 'node:os';
import { setFlagsFromString } from 'node:v8';
import { DataSource } from 'typeorm';
import { ensureAdminToken } from '../../store/tokens';
import { networkOrigins, ownOrigin } from '../addresses/addresses';
import { DemoService } from '../demo/demo.service';
import { describeDemo } from '../demo/describe-demo';
import { createLogger } from '../logging';
import { startServer } from '../server';
import { type Flags, readSettings } from '../settings';
import { hostLines, upgradeLines } from './greeting';

/**
 * On a large machine V8 lets garbage grow the heap to four times its live size. The code alone is
 * 50 MB of that, so any long import would pass 300 MB, however little it held.
 */
const HEAP_GROWTH = '--heap-growing-percent=25';

/** SIGHUP comes when the terminal's window is closed, and SIGBREAK is Ctrl-Break on Windows. */
const STOP_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP', 'SIGBREAK'];

export async function serve({ demo, ...flags }: Flags & { demo?: boolean }): Promise<void> {
  setFlagsFromString(HEAP_GROWTH);
  const settings = readSettings(process.env, flags);
  const logger = createLogger(settings.logLevel);
  const { app, url, upgrade, close } = await startServer(settings, logger);
  // The terminal is gone, so a line written to it would crash the server before it had stopped.
  process.on('SIGHUP', () => (logger.level = 'silent'));
  // Not `once`: npm passes Ctrl-C on, so it can come twice, and the second would cut the stop short.
  for (const signal of STOP_SIGNALS) process.on(signal, () => void close());
  const bound = app.getHttpServer().address() as AddressInfo;
  const own = ownOrigin(settings.host, bound.port);
  const [shared = own] = networkOrigins(bound, networkInterfaces());
  const demoLines = demo ? describeDemo(await app.get(DemoService).ensure(), shared) : [];
  const adminToken =
    settings.adminToken === null ? await ensureAdminToken(app.get(DataSource)) : null;
  const lines = [
    ...(upgrade ? upgradeLines(upgrade) : []),
    `Paymaster is serving ${url}`,
    `The app: ${shared}/app`,
    `API docs: ${own}/docs`,
    ...hostLines(own, adminToken),
    ...demoLines,
  ];
  console.log(lines.join('\n'));
}
