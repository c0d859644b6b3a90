import { createHash } from 'node:crypto';

export type Line = { table: string; row: any };

export const rowLines = (backup: string) => backup.trimEnd().split('\n').slice(1, -1);

/** Changes a backup and gives it a checksum to match, so that only its content can refuse it. */
export function forge(backup: string, change: (lines: Line[]) => unknown[], heading = {}) {
  const lines = change(rowLines(backup).map((line) => JSON.parse(line)));
  const first = { ...JSON.parse(backup.split('\n')[0]), ...heading };
  const body = [first, ...lines].map((line) => `${JSON.stringify(line)}\n`).join('');
  return `${body}${JSON.stringify({ sha256: createHash('sha256').update(body).digest('hex') })}\n`;
}
