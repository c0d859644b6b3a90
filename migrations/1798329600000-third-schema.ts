import type { MigrationInterface, QueryRunner } from 'typeorm';

const NOTES = ['companies', 'units', 'pilots'].map(
  (table) => `ALTER TABLE ${table} ADD notes text NOT NULL DEFAULT '';
    ALTER TABLE ${table} ALTER notes DROP DEFAULT;`,
);

const CORRECTIONS = `
  ALTER TABLE missions ADD left_ids uuid[];
  CREATE INDEX events_rulings ON events (mission_id) WHERE kind IN ('mission_amended', 'mission_voided');
`;

const PEOPLE = `
  ALTER TABLE members ADD forgotten_at timestamptz(3);
  CREATE INDEX events_hand_overs ON events (league_id) WHERE kind = 'company_handed_over';
  CREATE TABLE sign_in_requests (
    id uuid PRIMARY KEY,
    league_id uuid NOT NULL,
    name text NOT NULL,
    member_ids uuid[] NOT NULL,
    device text,
    code text NOT NULL,
    token_hash text NOT NULL,
    answered boolean NOT NULL,
    expires_at timestamptz(3) NOT NULL
  );
  CREATE INDEX ON sign_in_requests (league_id);
`;

const BACKUPS = `
  ALTER TABLE leagues ADD incarnation uuid NOT NULL DEFAULT gen_random_uuid();
  ALTER TABLE leagues ALTER incarnation DROP DEFAULT;
  CREATE INDEX ON ledger_entries (event_id);
  CREATE INDEX ON units (design_id);
  CREATE TABLE former_access (league_id uuid PRIMARY KEY, note json NOT NULL);
  CREATE TABLE backup_notes (
    league_id uuid PRIMARY KEY,
    failure text,
    failed_at timestamptz(3),
    copied_at timestamptz(3),
    copied_events integer
  );
`;

/** History can be deleted only by a transaction which has said that it is deleting that league. */
const DELETING = `
  CREATE FUNCTION refuse_delete() RETURNS trigger LANGUAGE plpgsql AS $$
  DECLARE league uuid;
  BEGIN
    IF TG_TABLE_NAME = 'ledger_entries' THEN
      SELECT league_id INTO league FROM companies WHERE id = OLD.company_id;
    ELSE
      league := OLD.league_id;
    END IF;
    IF league::text = current_setting('paymaster.deleting_league', true) THEN RETURN OLD; END IF;
    RAISE EXCEPTION '% is append-only: % is refused', TG_TABLE_NAME, TG_OP;
  END $$;
`;

const APPEND_ONLY = ['ledger_entries', 'events', 'rulebooks'].map(
  (table) => `
    CREATE OR REPLACE TRIGGER append_only BEFORE UPDATE OR TRUNCATE ON ${table}
      FOR EACH STATEMENT EXECUTE FUNCTION refuse_change();
    CREATE TRIGGER deleted_with_league BEFORE DELETE ON ${table}
      FOR EACH ROW EXECUTE FUNCTION refuse_delete();`,
);

const COMPETITION = `
  ALTER TABLE leagues ADD time_zone text;
  ALTER TABLE companies ADD league_points json NOT NULL DEFAULT '[]';
  ALTER TABLE companies ALTER league_points DROP DEFAULT;
  ALTER TABLE rounds ADD briefing text NOT NULL DEFAULT '', ADD terms json, ADD net_worths json;
  ALTER TABLE rounds ALTER briefing DROP DEFAULT;
  ALTER TABLE missions ADD briefing text NOT NULL DEFAULT '', ADD terms_version integer NOT NULL DEFAULT 1,
    ADD terms_changed_by uuid[] NOT NULL DEFAULT '{}', ADD sanctioned boolean NOT NULL DEFAULT false,
    ADD forfeit json,
    DROP CONSTRAINT missions_state,
    ADD CONSTRAINT missions_state CHECK (state IN
      ('proposed', 'signed', 'reported', 'disputed', 'confirmed', 'cancelled', 'voided', 'forfeited'));
  ALTER TABLE missions ALTER briefing DROP DEFAULT, ALTER terms_version DROP DEFAULT,
    ALTER terms_changed_by DROP DEFAULT, ALTER sanctioned DROP DEFAULT;
  CREATE INDEX missions_forfeited ON missions (league_id) WHERE state = 'forfeited';
  UPDATE missions SET contracts = (
    SELECT json_agg(contract || jsonb_build_object('choseEmployer', false, 'force', (
      SELECT coalesce(jsonb_agg(unit || '{"adjustedBattleValue": null}' ORDER BY seat), '[]')
      FROM jsonb_array_elements(contract -> 'force') WITH ORDINALITY units (unit, seat)
    )) ORDER BY place)
    FROM jsonb_array_elements(contracts::jsonb) WITH ORDINALITY parties (contract, place));
`;

const TOOLS = `
  ALTER TABLE tokens ADD scope text, ADD issued_from uuid;
  ALTER TABLE units ADD external_id text;
  ALTER TABLE pilots ADD external_id text;
  ALTER TABLE designs ADD mul_id integer;
`;

/** It has no foreign key, since a webhook outlasts the rows of a league that goes back to a backup. */
const WEBHOOKS = `
  CREATE TABLE webhooks (
    id uuid PRIMARY KEY,
    league_id uuid NOT NULL,
    incarnation uuid NOT NULL,
    organizer_id uuid NOT NULL,
    url text NOT NULL,
    secret text NOT NULL,
    format text NOT NULL,
    kinds text[],
    created_at timestamptz(3) NOT NULL,
    after_seq integer NOT NULL,
    unsent json NOT NULL,
    version integer NOT NULL,
    leased_until timestamptz(3),
    next_try_at timestamptz(3),
    failures integer NOT NULL,
    fault text,
    last_delivery_at timestamptz(3),
    last_failure_at timestamptz(3),
    last_failure text,
    removed boolean NOT NULL
  );
  CREATE INDEX ON webhooks (league_id);
`;

/** A design is now also found by its bare letters and digits. They are worked out here, as SQL's depend on the locale. */
async function addSpellingKeys(runner: QueryRunner): Promise<void> {
  const rows = (await runner.query('SELECT id, search_text AS name FROM designs')) as {
    id: string;
    name: string;
  }[];
  const keys = rows.map(
    ({ name }) =>
      name
        .normalize('NFKD')
        .toLowerCase()
        .replace(/[^\p{L}\p{N}]/gu, '') || name,
  );
  await runner.query(
    `UPDATE designs SET search_text = search_text || ' ' || spelt.key
      FROM unnest($1::uuid[], $2::text[]) spelt (id, key) WHERE designs.id = spelt.id`,
    [rows.map(({ id }) => id), keys],
  );
}

export class ThirdSchema1798329600000 implements MigrationInterface {
  readonly name = 'ThirdSchema1798329600000';

  async up(runner: QueryRunner): Promise<void> {
    for (const sql of [
      ...NOTES,
      CORRECTIONS,
      PEOPLE,
      BACKUPS,
      DELETING,
      ...APPEND_ONLY,
      COMPETITION,
      TOOLS,
      WEBHOOKS,
    ]) {
      await runner.query(sql);
    }
    await addSpellingKeys(runner);
  }

  down(): Promise<void> {
    return Promise.reject(new Error('Version 2 cannot hold what version 3 records'));
  }
}
