import type { MigrationInterface, QueryRunner } from 'typeorm';

const TABLES = `
  CREATE TABLE leagues (
    id uuid NOT NULL,
    seq integer NOT NULL,
    name text NOT NULL,
    public boolean NOT NULL,
    rulebook_version integer NOT NULL,
    event_count integer NOT NULL,
    created_at timestamptz(3) NOT NULL,
    last_event_at timestamptz(3) NOT NULL,
    UNIQUE (seq),
    PRIMARY KEY (id)
  );

  CREATE TABLE rulebooks (
    league_id uuid NOT NULL REFERENCES leagues,
    version integer NOT NULL,
    rules json NOT NULL,
    created_at timestamptz(3) NOT NULL,
    PRIMARY KEY (league_id, version)
  );

  CREATE TABLE members (
    id uuid NOT NULL,
    league_id uuid NOT NULL REFERENCES leagues,
    seq integer NOT NULL,
    name text NOT NULL,
    role text NOT NULL,
    token_hash text,
    UNIQUE (token_hash),
    UNIQUE (league_id, seq),
    CONSTRAINT members_role CHECK (role IN ('organizer', 'player', 'auditor')),
    PRIMARY KEY (id)
  );

  CREATE TABLE designs (
    id uuid NOT NULL,
    league_id uuid NOT NULL REFERENCES leagues,
    chassis text NOT NULL,
    model text,
    type text NOT NULL,
    motive text,
    tech_base text NOT NULL,
    tons numeric(12,3) NOT NULL,
    cost bigint NOT NULL,
    troopers integer,
    active_probe boolean NOT NULL,
    full_head_ejection boolean NOT NULL,
    factions text[] NOT NULL,
    battle_value integer,
    year integer,
    key text COLLATE "C" NOT NULL,
    search_text text NOT NULL,
    listing_keys text[] NOT NULL,
    UNIQUE (league_id, key),
    CONSTRAINT designs_sound_facts
      CHECK (cost > 0 AND tons > 0 AND (motive IS NOT NULL) = (type = 'vehicle') AND (troopers IS NOT NULL) = (type IN ('infantry', 'battle_armor'))),
    PRIMARY KEY (id)
  );

  CREATE TABLE companies (
    id uuid NOT NULL,
    league_id uuid NOT NULL REFERENCES leagues,
    seq integer NOT NULL,
    owner_id uuid NOT NULL REFERENCES members,
    name text NOT NULL,
    status text NOT NULL,
    treasury bigint NOT NULL,
    games_played integer NOT NULL,
    open_mission_id uuid,
    open_washup_id uuid,
    arrivals integer NOT NULL,
    ledger_length integer NOT NULL,
    ledger_head text NOT NULL,
    revision integer NOT NULL,
    undo_event_id uuid,
    founded_at timestamptz(3) NOT NULL,
    folded_at timestamptz(3),
    UNIQUE (league_id, seq),
    CONSTRAINT companies_one_game_at_a_time
      CHECK (open_mission_id IS NULL OR open_washup_id IS NULL),
    CONSTRAINT companies_treasury_in_range CHECK (abs(treasury) <= 1000000000000000),
    CONSTRAINT companies_status CHECK (status IN ('active', 'folded')),
    PRIMARY KEY (id)
  );
  CREATE UNIQUE INDEX companies_one_at_a_time ON companies (owner_id) WHERE status = 'active';
  CREATE INDEX companies_owner_id_idx ON companies (owner_id);

  CREATE TABLE faction_points (
    company_id uuid NOT NULL REFERENCES companies,
    faction text NOT NULL,
    points bigint NOT NULL,
    PRIMARY KEY (company_id, faction)
  );

  CREATE TABLE units (
    id uuid NOT NULL,
    league_id uuid NOT NULL REFERENCES leagues,
    chassis text NOT NULL,
    model text,
    type text NOT NULL,
    motive text,
    tech_base text NOT NULL,
    tons numeric(12,3) NOT NULL,
    cost bigint NOT NULL,
    troopers integer,
    active_probe boolean NOT NULL,
    full_head_ejection boolean NOT NULL,
    company_id uuid REFERENCES companies,
    "position" integer NOT NULL,
    status text NOT NULL,
    design_id uuid NOT NULL REFERENCES designs,
    name text NOT NULL,
    damage json NOT NULL,
    damage_mission_id uuid,
    priority boolean NOT NULL,
    games_out integer NOT NULL,
    committed boolean NOT NULL,
    salvor_id uuid REFERENCES companies,
    lost_by_id uuid REFERENCES companies,
    CONSTRAINT units_on_field_for_a_salvor
      CHECK ((status = 'on_field') = (salvor_id IS NOT NULL)),
    CONSTRAINT units_owned_by_a_company CHECK (status <> 'owned' OR company_id IS NOT NULL),
    CONSTRAINT units_games_out CHECK (games_out >= 0),
    CONSTRAINT units_sound_facts
      CHECK (cost > 0 AND tons > 0 AND (motive IS NOT NULL) = (type = 'vehicle') AND (troopers IS NOT NULL) = (type IN ('infantry', 'battle_armor'))),
    CONSTRAINT units_status CHECK (status IN ('owned', 'on_field', 'sold', 'lost', 'undone')),
    PRIMARY KEY (id)
  );
  CREATE INDEX units_salvor_id_idx ON units (salvor_id) WHERE salvor_id IS NOT NULL;
  CREATE INDEX units_company_id_status_idx ON units (company_id, status);

  CREATE TABLE pilots (
    id uuid NOT NULL,
    league_id uuid NOT NULL REFERENCES leagues,
    company_id uuid NOT NULL REFERENCES companies,
    "position" integer NOT NULL,
    name text NOT NULL,
    gunnery integer NOT NULL,
    piloting integer NOT NULL,
    skill_points bigint NOT NULL,
    commander boolean NOT NULL,
    trade text,
    status text NOT NULL,
    unit_id uuid REFERENCES units,
    seatless_since integer,
    seat_floor bigint NOT NULL,
    captor_id uuid REFERENCES companies,
    capture_mission_id uuid,
    given_up boolean NOT NULL,
    CONSTRAINT pilots_one_to_a_seat UNIQUE (unit_id) DEFERRABLE INITIALLY IMMEDIATE,
    CONSTRAINT pilots_only_captives_are_held
      CHECK (status = 'captive' OR (captor_id IS NULL AND NOT given_up)),
    CONSTRAINT pilots_seated_at_home
      CHECK (unit_id IS NULL OR status IN ('active', 'stranded')),
    CONSTRAINT pilots_skill_points CHECK (skill_points >= 0),
    CONSTRAINT pilots_skills CHECK (gunnery BETWEEN 0 AND 8 AND piloting BETWEEN 0 AND 8),
    CONSTRAINT pilots_status
      CHECK (status IN ('active', 'stranded', 'captive', 'killed', 'departed', 'undone')),
    CONSTRAINT pilots_one_commander
      EXCLUDE (company_id WITH =) WHERE (commander AND status IN ('active', 'stranded', 'captive')) DEFERRABLE INITIALLY IMMEDIATE,
    PRIMARY KEY (id)
  );
  CREATE INDEX pilots_captor_id_idx ON pilots (captor_id) WHERE captor_id IS NOT NULL;
  CREATE INDEX pilots_company_id_status_idx ON pilots (company_id, status);

  CREATE TABLE missions (
    id uuid NOT NULL,
    league_id uuid NOT NULL REFERENCES leagues,
    seq integer NOT NULL,
    state text NOT NULL,
    type text NOT NULL,
    size text NOT NULL,
    max_tons numeric(12,3),
    played_on date,
    rulebook_version integer,
    company_ids uuid[] NOT NULL,
    attacker json NOT NULL,
    defender json NOT NULL,
    report json,
    dispute json,
    cancellation json,
    created_at timestamptz(3) NOT NULL,
    UNIQUE (league_id, seq),
    CONSTRAINT missions_confirmed_on_a_report
      CHECK (state <> 'confirmed' OR report IS NOT NULL),
    CONSTRAINT missions_state
      CHECK (state IN ('proposed', 'signed', 'reported', 'disputed', 'confirmed', 'cancelled')),
    PRIMARY KEY (id)
  );

  CREATE TABLE washups (
    id uuid NOT NULL,
    league_id uuid NOT NULL REFERENCES leagues,
    mission_id uuid NOT NULL REFERENCES missions,
    company_id uuid NOT NULL REFERENCES companies,
    side text NOT NULL,
    game integer NOT NULL,
    rulebook_version integer NOT NULL,
    stages_done integer NOT NULL,
    opening_treasury bigint NOT NULL,
    closing_treasury bigint,
    employer_points bigint,
    entry_seqs integer[] NOT NULL,
    notes json NOT NULL,
    opened_at timestamptz(3) NOT NULL,
    UNIQUE (company_id, game),
    UNIQUE (mission_id, side),
    CONSTRAINT washups_closed_when_done
      CHECK ((stages_done = 12) = (closing_treasury IS NOT NULL)),
    CONSTRAINT washups_twelve_stages CHECK (stages_done BETWEEN 0 AND 12),
    PRIMARY KEY (id)
  );

  CREATE TABLE deals (
    id uuid NOT NULL,
    league_id uuid NOT NULL REFERENCES leagues,
    seq integer NOT NULL,
    kind text NOT NULL,
    status text NOT NULL,
    price bigint NOT NULL,
    pilot_id uuid REFERENCES pilots,
    unit_id uuid REFERENCES units,
    proposed_by uuid,
    payer_id uuid NOT NULL REFERENCES companies,
    payee_id uuid REFERENCES companies,
    created_at timestamptz(3) NOT NULL,
    closed_at timestamptz(3),
    UNIQUE (league_id, seq),
    CONSTRAINT deals_one_subject
      CHECK ((kind = 'ransom') = (pilot_id IS NOT NULL) AND (kind = 'buy_back') = (unit_id IS NOT NULL)),
    CONSTRAINT deals_two_parties CHECK (payer_id <> payee_id),
    CONSTRAINT deals_price CHECK (price >= 0),
    CONSTRAINT deals_status
      CHECK (status IN ('open', 'awaiting_approval', 'settled', 'declined', 'withdrawn', 'lapsed')),
    PRIMARY KEY (id)
  );
  CREATE INDEX deals_live ON deals (league_id) WHERE status IN ('open', 'awaiting_approval');

  CREATE TABLE scenarios (
    id uuid NOT NULL,
    league_id uuid NOT NULL REFERENCES leagues,
    seq integer NOT NULL,
    kind text NOT NULL,
    status text NOT NULL,
    member_ids uuid[] NOT NULL,
    state json NOT NULL,
    moves json NOT NULL,
    created_at timestamptz(3) NOT NULL,
    UNIQUE (league_id, seq),
    PRIMARY KEY (id)
  );

  CREATE TABLE events (
    id uuid NOT NULL,
    league_id uuid NOT NULL REFERENCES leagues,
    seq integer NOT NULL,
    kind text NOT NULL,
    actor_id uuid REFERENCES members,
    company_ids uuid[] NOT NULL,
    mission_id uuid,
    subject_ids uuid[] NOT NULL,
    summary text NOT NULL,
    reason text,
    conflict_of_interest boolean NOT NULL,
    undoes uuid,
    changes json NOT NULL,
    recorded_at timestamptz(3) NOT NULL,
    UNIQUE (league_id, seq),
    PRIMARY KEY (id)
  );
  CREATE UNIQUE INDEX events_undone_once ON events (undoes) WHERE undoes IS NOT NULL;

  CREATE TABLE ledger_entries (
    hash_version integer NOT NULL,
    company_id uuid NOT NULL REFERENCES companies,
    seq integer NOT NULL,
    asset text NOT NULL,
    amount bigint NOT NULL,
    balance bigint NOT NULL,
    category text NOT NULL,
    explanation text NOT NULL,
    stage text,
    mission_id uuid,
    unit_id uuid,
    pilot_id uuid,
    faction text,
    counterparty_id uuid,
    corrects integer,
    rulebook_version integer NOT NULL,
    actor_id uuid NOT NULL,
    event_id uuid NOT NULL REFERENCES events,
    recorded_at timestamptz(3) NOT NULL,
    prev_hash text NOT NULL,
    hash text NOT NULL,
    CONSTRAINT ledger_entries_name_a_pilot
      CHECK (asset <> 'skill_points' OR pilot_id IS NOT NULL),
    CONSTRAINT ledger_entries_name_a_faction
      CHECK ((asset = 'faction_points') = (faction IS NOT NULL)),
    CONSTRAINT ledger_entries_look_back
      CHECK (seq >= 1 AND (corrects IS NULL OR corrects < seq)),
    CONSTRAINT ledger_entries_move_something CHECK (amount <> 0),
    CONSTRAINT ledger_entries_asset
      CHECK (asset IN ('cbills', 'faction_points', 'skill_points')),
    PRIMARY KEY (company_id, seq)
  );

  CREATE TABLE idempotency_keys (
    caller_id uuid NOT NULL,
    key text NOT NULL,
    fingerprint text NOT NULL,
    answer text NOT NULL,
    created_at timestamptz(3) NOT NULL,
    PRIMARY KEY (caller_id, key)
  );

  CREATE TABLE server_settings (
    name text NOT NULL,
    value text NOT NULL,
    PRIMARY KEY (name)
  );
`;

const APPEND_ONLY_TABLES = ['ledger_entries', 'events', 'rulebooks'];

const REFUSE_CHANGE = `
  CREATE FUNCTION refuse_change() RETURNS trigger LANGUAGE plpgsql AS $$
  BEGIN
    RAISE EXCEPTION '% is append-only: % is refused', TG_TABLE_NAME, TG_OP;
  END $$;
`;

export class FirstSchema1798156800000 implements MigrationInterface {
  readonly name = 'FirstSchema1798156800000';

  async up(queryRunner: QueryRunner): Promise<void> {
    await queryRunner.query(TABLES);
    await queryRunner.query(REFUSE_CHANGE);
    for (const table of APPEND_ONLY_TABLES) {
      await queryRunner.query(`
        CREATE TRIGGER append_only BEFORE UPDATE OR DELETE OR TRUNCATE ON ${table}
        FOR EACH STATEMENT EXECUTE FUNCTION refuse_change()`);
    }
  }

  down(): Promise<void> {
    return Promise.reject(new Error('Undoing the first schema would erase every ledger'));
  }
}
