import { DataSource } from 'typeorm';
import { pick } from '../../src/core/records';
import { EventEntity, LEAGUE_TABLES } from '../../src/store/entities';
import { readerOf } from '../../src/store/reader';
import assert from 'node:assert/strict';

/** Holds a league's stored rows to what its log says, applying the effects as the docs describe. */
export class LogCheck {
  private readonly records = new Map<string, any>();
  private seq = 0;

  constructor(
    private readonly dataSource: DataSource,
    private readonly leagueId: string,
  ) {}

  async catchUp() {
    const reader = readerOf(this.dataSource.manager, this.leagueId);
    const fresh = await reader.select(
      EventEntity,
      'WHERE league_id = $1 AND seq > $2 ORDER BY seq',
      [this.leagueId, this.seq],
    );
    this.seq += fresh.length;
    for (const { record, id, before, after } of fresh.flatMap(({ effects }) => effects)) {
      const key = `${record} ${id}`;
      const known = this.records.get(key);
      if (record !== 'design') {
        assert.deepEqual(
          before,
          known ? pick(known, Object.keys(before ?? {})) : null,
          `An effect on ${key} starts from elsewhere`,
        );
      }
      if (after) this.records.set(key, { ...known, ...after });
      else this.records.delete(key);
    }

    const tables = LEAGUE_TABLES.filter(({ record }) => record && record !== 'design');
    const stored = new Map<string, any>();
    for (const { table, record, idOf, logged } of tables) {
      for (const row of await reader.all(table))
        stored.set(`${record} ${idOf(row)}`, pick(row, logged));
    }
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
