import type { AddressInfo } from 'node:net';
import type { NestExpressApplication } from '@nestjs/platform-express';
import type { Logger } from 'pino';
import { codeOf, messageOf } from '../core/errors';
import { openDatabaseToServe, type Upgrade } from '../store/database/database';
import { originOf } from './addresses/addresses';
import { createApp } from './create-app';
import { drainer } from './drain';
import { type Settings, SetupError } from './settings';

/** Longer than a proxy keeps an idle connection, so that it never reuses one as we close it. */
const KEEP_ALIVE_MS = 125_000;

export interface Server {
  app: NestExpressApplication;
  url: string;
  /** Null unless this start upgraded the database. */
  upgrade: Upgrade | null;
  /** Finishes the requests in flight, then closes the database. */
  close: () => Promise<void>;
}

export async function startServer(settings: Settings, logger: Logger): Promise<Server> {
  const database = await openDatabaseToServe(settings);
  try {
    const app = await createApp(database.dataSource, settings, logger);
    const drain = drainer(app.getHttpServer());
    const url = await listen(app, settings);
    let closing: Promise<void> | undefined;
    const close = (): Promise<void> => {
      drain();
      return app.close().finally(database.close);
    };
    return { app, url, upgrade: database.upgrade, close: () => (closing ??= close()) };
  } catch (error) {
    await database.close();
    throw error;
  }
}

async function listen(app: NestExpressApplication, { host, port }: Settings): Promise<string> {
  await app.init();
  const server = app.getHttpServer();
  server.keepAliveTimeout = KEEP_ALIVE_MS;
  await new Promise<void>((resolve, reject) => {
    server.once('error', reject).listen(port, host, resolve);
  }).catch((error: unknown) => {
    const inUse = codeOf(error) === 'EADDRINUSE';
    throw new SetupError(
      inUse
        ? `Port ${port} on ${host} is in use. Stop what holds it, or choose another with --port or PORT.`
        : `Cannot listen on ${host}, port ${port}: ${messageOf(error)}. Check --host and --port, or HOST and PORT.`,
    );
  });
  return originOf(host, (server.address() as AddressInfo).port);
}
