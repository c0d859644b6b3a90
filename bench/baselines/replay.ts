import type { Client } from 'pg';

/** The tables whose rows a wash-up changes: each one's key, and what the script finds them by. */
const CHANGED = [
  { table: 'leagues', key: 'id', foundBy: 'id' },
  { table: 'companies', key: 'id', foundBy: 'id' },
  { table: 'units', key: 'id', foundBy: 'company_id' },
  { table: 'pilots', key: 'id', foundBy: 'company_id' },
  { table: 'faction_points', key: 'company_id, faction', foundBy: 'company_id' },
  { table: 'washups', key: 'id', foundBy: 'id' },
];

/** The tables that it adds rows to, in the order in which those can be taken out. */
const ADDED = [
  { table: 'ledger_entries', time: 'recorded_at', foundBy: 'event_id' },
  { table: 'events', time: 'recorded_at', foundBy: 'id' },
  { table: 'idempotency_keys', time: 'created_at', foundBy: 'key' },
];

const SINCE = '(TABLE earlier.moment)';

/** Notes how the tables stand before a round. */
export async function mark(sql: Client): Promise<void> {
  await sql.query('DROP SCHEMA IF EXISTS earlier, replay CASCADE; CREATE SCHEMA earlier');
  for (const { table } of CHANGED) {
    await sql.query(`CREATE UNLOGGED TABLE earlier.${table} AS TABLE ${table}`);
  }
  await sql.query("CREATE TABLE earlier.moment AS SELECT date_trunc('milliseconds', now())");
}

/** A checksum for each table, of every row that the round could have written. */
export async function checksums(sql: Client): Promise<Record<string, unknown>> {
  const sumOf = (table: string, where = ''): string =>
    `(SELECT sum(hashtextextended(t::text, 0)) FROM ${table} t ${where}) AS ${table}`;
  const sums = [
    ...CHANGED.map(({ table }) => sumOf(table)),
    ...ADDED.map(({ table, time }) => sumOf(table, `WHERE ${time} >= ${SINCE}`)),
  ];
  return (await sql.query<Record<string, unknown>>(`SELECT ${sums.join(', ')}`)).rows[0] ?? {};
}

/** Moves what was written since the mark to the schema `replay`, for pgbench to write again. */
export async function rewind(sql: Client, washupIds: readonly string[]): Promise<void> {
  await sql.query('CREATE SCHEMA replay');
  await takeBackAdded(sql);
  await takeBackChanged(sql);
  await sql.query(
    `CREATE UNLOGGED TABLE replay.turns AS
     SELECT n, washup_id, washup_id::text AS key, w.company_id, w.mission_id, t.hash AS token_hash,
       c.undo_event_id AS event_id
     FROM unnest($1::uuid[]) WITH ORDINALITY AS turn (washup_id, n)
     JOIN washups w ON w.id = washup_id
     JOIN replay.companies c ON c.id = w.company_id
     JOIN tokens t ON t.member_id = c.owner_id`,
    [washupIds],
  );
  for (const { table, foundBy } of [...CHANGED, ...ADDED, { table: 'turns', foundBy: 'n' }]) {
    await sql.query(`CREATE INDEX ON replay.${table} (${foundBy}); ANALYZE replay.${table}`);
  }
}

async function takeBackAdded(sql: Client): Promise<void> {
  for (const { table } of ADDED) {
    await sql.query(`CREATE UNLOGGED TABLE replay.${table} (LIKE ${table})`);
    await sql.query(`ALTER TABLE ${table} DISABLE TRIGGER USER`);
  }
  // Without this index, each event taken out would have its foreign key checked by a full scan.
  await sql.query('CREATE INDEX for_rewinding ON ledger_entries (event_id)');
  for (const { table, time } of ADDED) {
    await sql.query(
      `WITH gone AS (DELETE FROM ${table} WHERE ${time} >= ${SINCE} RETURNING *)
       INSERT INTO replay.${table} TABLE gone;
       ALTER TABLE ${table} ENABLE TRIGGER USER`,
    );
  }
  // These are held as a client would send them, so that storing them compresses them again.
  await sql.query(
    `DROP INDEX for_rewinding;
     ALTER TABLE replay.idempotency_keys ALTER answer SET STORAGE EXTERNAL;
     UPDATE replay.idempotency_keys SET answer = answer || '';
     ALTER TABLE replay.events ALTER effects SET STORAGE EXTERNAL;
     UPDATE replay.events SET effects = (effects::text || '')::json`,
  );
}

async function takeBackChanged(sql: Client): Promise<void> {
  for (const { table, key } of CHANGED) {
    const { fields } = await sql.query(`TABLE ${table} LIMIT 0`);
    const columns = fields.map(({ name }) => `"${name}"`).join(', ');
    const keyOf = (row: string): string => `(${key.replaceAll(/\w+/g, `${row}.$&`)})`;
    const differs = `${keyOf('t')} = ${keyOf('old')} AND t::text <> old::text`;
    await sql.query(
      `CREATE UNLOGGED TABLE replay.${table} AS
         SELECT t.* FROM ${table} t, earlier.${table} old WHERE ${differs} ORDER BY t.ctid;
       UPDATE ${table} t SET (${columns}) = ROW(old.*) FROM earlier.${table} old WHERE ${differs}`,
    );
  }
}
