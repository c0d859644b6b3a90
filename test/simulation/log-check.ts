import type { LeagueEvent } from '../../src/core/event';
import { pick } from '../../src/core/records';
import type { Backstage } from '../support/backstage';
import { assertRewound, type Records } from './rewound';
import assert from 'node:assert/strict';

/** Holds a league's stored rows to what its log says, applying the effects as the docs describe. */
export class LogCheck {
  private readonly records = new Map<string, any>();
  /** Each event, with the records as they were just before it. */
  private readonly past = new Map<string, { event: LeagueEvent; records: Records }>();
  private seq = 0;

  constructor(
    private readonly database: Backstage,
    private readonly leagueId: string,
  ) {}

  rowsOf(record: string): any[] {
    return [...this.records].flatMap(([key, row]) => (key.startsWith(`${record} `) ? row : []));
  }

  private apply(event: LeagueEvent) {
    this.past.set(event.id, { event, records: new Map(this.records) });
    for (const { record, id, before, after } of event.effects) {
      const key = `${record} ${id}`;
      const known = this.records.get(key);
      const expected = known ? pick(known, Object.keys(before ?? {})) : null;
      if (record !== 'design') {
        assert.deepEqual(before, expected, `An effect on ${key} starts from elsewhere`);
      }
      if (after) this.records.set(key, { ...known, ...after });
      else this.records.delete(key);
    }
    const target = this.past.get(event.rewinds.at(-1) ?? '');
    if (target) {
      assertRewound(
        target.event,
        target.records,
        this.records,
        event.summary.startsWith('Reopened'),
      );
    }
  }

  /** Applies the events since the last call, and gives them. */
  async catchUp() {
    const fresh = await this.database.eventsAfter(this.leagueId, this.seq);
    this.seq += fresh.length;
    for (const event of fresh) this.apply(event);
    return fresh;
  }

  /** Finds any change that no event told of, such as a refusal's or a dry run's. */
  async assertRows() {
    const stored = new Map(Object.entries(await this.database.records(this.leagueId)));
    for (const key of new Set([...stored.keys(), ...this.records.keys()])) {
      if (/^(design|catalog) /.test(key)) continue;
      assert.deepEqual(
        stored.get(key),
        this.records.get(key),
        `The log and the rows differ on ${key}`,
      );
    }
  }
}
