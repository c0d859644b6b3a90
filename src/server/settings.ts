import { join } from 'node:path';
import { WEBHOOK_POLICIES } from '../core/webhook';
import { BackupSettings } from '../files/backup/backup-settings';
import type { HttpSettings } from '../http/http-settings';
import type { StorageSettings } from '../store/database/database';
import { WebhookSettings } from '../webhooks/webhook-settings';

const LOG_LEVELS = ['silent', 'error', 'warn', 'info', 'debug'];
const SHORTEST_ADMIN_TOKEN = 24;

export interface Settings extends HttpSettings, StorageSettings, BackupSettings, WebhookSettings {
  host: string;
  port: number;
  logLevel: string;
}

/** A configuration error that the host can fix. It is printed without a stack trace. */
export class SetupError extends Error {}

/** The settings that the command line can give too, as they were typed. */
export interface Flags {
  host?: string;
  port?: string;
  data?: string;
}

const FLAG_FOR: Partial<Record<string, keyof Flags>> = {
  HOST: 'host',
  PORT: 'port',
  PAYMASTER_DATA_DIR: 'data',
};

type Env = Record<string, string | undefined>;

function isOrigin(text: string): boolean {
  return URL.canParse(text) && new URL(text).origin === text;
}

/** Reads the flags and the environment, and refuses them with every fault at once. A flag wins. */
export function readSettings(env: Env, flags: Flags = {}): Settings {
  const faults: string[] = [];
  const given = (name: string): string | null => {
    const text = env[name]?.trim() ?? '';
    return text === '' ? null : text;
  };
  const read = (name: string, expected: string, fits: (text: string) => boolean): string | null => {
    const flag = FLAG_FOR[name];
    const [source, text] =
      flag && flags[flag] !== undefined ? [`--${flag}`, flags[flag].trim()] : [name, given(name)];
    if (text !== null && !fits(text)) faults.push(`${source} must be ${expected}.`);
    return text;
  };
  const count = (name: string, max: number, fallback: number): number =>
    Number(
      read(
        name,
        `a whole number from 0 to ${max}`,
        (text) => /^\d+$/.test(text) && Number(text) <= max,
      ) ?? fallback,
    );
  const listed = (text: string): string[] => text.split(',').map((each) => each.trim());

  const origins =
    read(
      'PAYMASTER_CORS_ORIGINS',
      '*, none, or origins such as https://roster.example, joined by commas',
      (text) => ['*', 'none'].includes(text) || listed(text).every(isOrigin),
    ) ?? '*';
  const dataDir = read('PAYMASTER_DATA_DIR', 'a folder', (text) => text !== '') ?? './data';
  const policy = read('PAYMASTER_WEBHOOKS', `one of ${WEBHOOK_POLICIES.join(', ')}`, (text) =>
    WEBHOOK_POLICIES.some((each) => each === text),
  );
  const settings: Settings = {
    host:
      read('HOST', 'an address or a host name', (text) => /^[\w.:%-]+$/.test(text)) ?? '127.0.0.1',
    port: count('PORT', 65_535, 3000),
    databaseUrl: read('DATABASE_URL', 'like postgres://user:password@host:5432/database', (text) =>
      /^postgres(ql)?:\/\//.test(text),
    ),
    dataDir,
    backupDir: given('PAYMASTER_BACKUP_DIR') ?? join(dataDir, 'backups'),
    backupSeconds: count('PAYMASTER_BACKUP_SECONDS', 86_400, 1800),
    adminToken: read(
      'PAYMASTER_ADMIN_TOKEN',
      `${SHORTEST_ADMIN_TOKEN} or more printable ASCII characters`,
      (text) => text.length >= SHORTEST_ADMIN_TOKEN && /^[ -~]+$/.test(text),
    ),
    rateLimit: count('PAYMASTER_RATE_LIMIT', 1_000_000_000, 1200),
    corsOrigins: origins === '*' ? origins : listed(origins).filter(isOrigin),
    trustedProxies: count('PAYMASTER_TRUSTED_PROXIES', 10, 0),
    webhooks: WEBHOOK_POLICIES.find((each) => each === policy) ?? 'public',
    logLevel:
      read('PAYMASTER_LOG_LEVEL', `one of ${LOG_LEVELS.join(', ')}`, (text) =>
        LOG_LEVELS.includes(text),
      ) ?? 'info',
  };
  if (flags.data !== undefined && settings.databaseUrl !== null) {
    faults.push(
      '--data names an embedded database, but DATABASE_URL is set. Give only one of them.',
    );
  }
  if (faults.length > 0) throw new SetupError(faults.join('\n'));
  return settings;
}
