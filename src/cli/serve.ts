import { DataSource } from 'typeorm';
import { createLogger } from '../server/logging';
import { startServer } from '../server/server';
import { readSettings } from '../server/settings';
import { ensureAdminToken } from '../store/admin-token';

export async function serve(_options: { demo?: boolean }): Promise<void> {
  const settings = readSettings(process.env);
  const server = await startServer(settings, createLogger(settings.logLevel));
  for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, () => void server.close());
  const adminToken =
    settings.adminToken === null ? await ensureAdminToken(server.app.get(DataSource)) : null;
  console.log(`Paymaster is serving ${server.url}\nAPI docs: ${server.url}/docs`);
  if (adminToken !== null) console.log(`Admin token (shown this once): ${adminToken}`);
}
