import type { DataSource } from 'typeorm';
import { ServerSettingEntity } from './entities';
import { hashToken, newToken } from './tokens';

const name = 'admin_token_hash';

/** Makes the admin token if the database has none, and gives it only then. */
export async function ensureAdminToken(dataSource: DataSource): Promise<string | null> {
  const token = newToken();
  const made = await dataSource.query<unknown[]>(
    'INSERT INTO server_settings (name, value) VALUES ($1, $2) ON CONFLICT DO NOTHING RETURNING name',
    [name, hashToken(token)],
  );
  return made.length > 0 ? token : null;
}

export async function replaceAdminToken(dataSource: DataSource): Promise<string> {
  const token = newToken();
  await dataSource.manager.upsert(ServerSettingEntity, { name, value: hashToken(token) }, ['name']);
  return token;
}

export function isStoredAdminToken(dataSource: DataSource, tokenHash: string): Promise<boolean> {
  return dataSource.manager.existsBy(ServerSettingEntity, { name, value: tokenHash });
}
