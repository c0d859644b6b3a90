import { deflateRawSync, inflateRawSync } from 'node:zlib';
import type { EntityManager } from 'typeorm';
import type { Entry } from '../core/entry';
import { isRecord } from '../core/records';
import { EntryEntity } from './entities';
import { queryOne } from './prepared';
import { jsonRows } from './table-sql';

/*
 * An idempotency key's answer is stored as `[forms, answer]`. Each ledger entry in it is replaced by
 * a mark, since the ledger holds it for good. Version 1 stored the answer alone, as an object.
 */

/** No text of ours or of a user's holds a NUL. A mark goes on: the entry's form, and its `seq`. */
const MARK = '\0';
const DEFLATED = 'deflated:';
const MOST_PLAIN_CHARACTERS = 1500;

/** What several entries share: their company's id, and then their keys in order. */
type Form = [companyId: string, ...keys: (keyof Entry)[]];

function isEntry(value: unknown): value is Entry {
  return isRecord(value) && typeof value.hashVersion === 'number' && 'balance' in value;
}

/** Each of the secrets is stored as null. */
export function packAnswer(answer: unknown, secrets: readonly string[]): string {
  const forms: string[] = [];
  const marked = JSON.stringify(answer, (_key, value: unknown) => {
    if (typeof value === 'string') return secrets.includes(value) ? null : value;
    if (!isEntry(value)) return value;
    const form = JSON.stringify([value.companyId, ...Object.keys(value)]);
    if (!forms.includes(form)) forms.push(form);
    return `${MARK}${forms.indexOf(form)} ${value.seq}`;
  });
  const json = `[[${forms.join()}],${marked}]`;
  if (json.length <= MOST_PLAIN_CHARACTERS) return json;
  return DEFLATED + deflateRawSync(json).toString('base64');
}

export async function unpackAnswer(manager: EntityManager, stored: string): Promise<unknown> {
  if (stored.startsWith('{')) return JSON.parse(stored);
  const json = stored.startsWith(DEFLATED)
    ? inflateRawSync(Buffer.from(stored.slice(DEFLATED.length), 'base64')).toString()
    : stored;
  const blanks: { form: number; seq: number; entry: object }[] = [];
  const [forms, answer] = JSON.parse(json, (_key, value: unknown) => {
    if (typeof value !== 'string' || !value.startsWith(MARK)) return value;
    const [form = 0, seq = 0] = value.slice(MARK.length).split(' ').map(Number);
    const entry = {};
    blanks.push({ form, seq, entry });
    return entry;
  }) as [Form[], unknown];

  for (const [index, [companyId, ...keys]] of forms.entries()) {
    const own = blanks.filter(({ form }) => form === index);
    const entries = await entriesAt(
      manager,
      companyId,
      own.map(({ seq }) => seq),
    );
    for (const { seq, entry } of own) {
      const found = entries.get(seq);
      if (!found) throw new Error(`The ledger of ${companyId} has lost entry ${seq}`);
      Object.assign(entry, Object.fromEntries(keys.map((key) => [key, found[key]])));
    }
  }
  return answer;
}

async function entriesAt(
  manager: EntityManager,
  companyId: string,
  seqs: number[],
): Promise<Map<number, Entry>> {
  const found = jsonRows(manager, EntryEntity, 'WHERE company_id = $1 AND seq = ANY($2)');
  const row = await queryOne<{ entries: Entry[] }>(manager, `SELECT ${found} AS entries`, [
    companyId,
    seqs,
  ]);
  return new Map(row?.entries.map((entry) => [entry.seq, entry]));
}
