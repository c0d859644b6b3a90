import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { readSettings } from '../../src/server/settings';

it('has a default for everything', () => {
  expect(readSettings({ PORT: ' ', DATABASE_URL: '' })).toEqual({
    host: '127.0.0.1',
    port: 3000,
    databaseUrl: null,
    dataDir: './data',
    backupDir: join('data', 'backups'),
    backupSeconds: 1800,
    adminToken: null,
    rateLimit: 1200,
    corsOrigins: '*',
    trustedProxies: 0,
    webhooks: 'public',
    logLevel: 'info',
  });
});

it.each([
  ['none', []],
  ['https://a.example, http://b.example:8080', ['https://a.example', 'http://b.example:8080']],
])('reads the origins "%s"', (text, origins) => {
  expect(readSettings({ PAYMASTER_CORS_ORIGINS: text }).corsOrigins).toEqual(origins);
});

it.each([
  ['HOST', 'http://club'],
  ['PORT', '65536'],
  ['PORT', '80.5'],
  ['DATABASE_URL', 'mysql://club'],
  ['PAYMASTER_ADMIN_TOKEN', 'x'.repeat(23)],
  ['PAYMASTER_ADMIN_TOKEN', 'é'.repeat(24)],
  ['PAYMASTER_RATE_LIMIT', '-1'],
  ['PAYMASTER_CORS_ORIGINS', 'https://roster.example/app'],
  ['PAYMASTER_TRUSTED_PROXIES', 'yes'],
  ['PAYMASTER_WEBHOOKS', 'all'],
  ['PAYMASTER_LOG_LEVEL', 'loud'],
])('refuses %s=%s', (name, value) => {
  expect(() => readSettings({ [name]: value })).toThrow(new RegExp(`^${name} must be [^\n]+$`));
});

it('prefers a flag to the environment, and keeps the backups in its folder', () => {
  const env = { HOST: 'not a host', PORT: '80', PAYMASTER_DATA_DIR: 'old' };
  expect(readSettings(env, { host: '0.0.0.0', port: '0', data: 'books' })).toMatchObject({
    host: '0.0.0.0',
    port: 0,
    dataDir: 'books',
    backupDir: join('books', 'backups'),
  });
  expect(readSettings({ PAYMASTER_BACKUP_DIR: 'synced' }, { data: 'books' }).backupDir).toBe(
    'synced',
  );
});

it.each([
  ['host', 'http://club'],
  ['host', ''],
  ['port', '65536'],
  ['port', ''],
  ['data', ' '],
])('refuses --%s "%s"', (flag, value) => {
  expect(() => readSettings({}, { [flag]: value })).toThrow(
    new RegExp(`^--${flag} must be [^\n]+$`),
  );
});

it('has a row in docs/hosting.md for each setting that it reads', () => {
  const read = new Set<string>();
  readSettings(new Proxy({}, { get: (_, name: string) => void read.add(name) }));
  const rows = readFileSync('docs/hosting.md', 'utf8').matchAll(/^\| `([A-Z_]+)` /gm);
  expect([...rows].map(([, name]) => name).sort()).toEqual([...read].sort());
});
