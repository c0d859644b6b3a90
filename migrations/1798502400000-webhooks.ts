import type { MigrationInterface, QueryRunner } from 'typeorm';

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

export class Webhooks1798502400000 implements MigrationInterface {
  readonly name = 'Webhooks1798502400000';

  async up(runner: QueryRunner): Promise<void> {
    await runner.query(WEBHOOKS);
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query('DROP TABLE webhooks');
  }
}
