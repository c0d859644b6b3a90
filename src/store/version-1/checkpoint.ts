import { randomUUID } from 'node:crypto';
import type { EntityManager } from 'typeorm';
import { type Effect, EVENT_FORMAT } from '../../core/event';
import { chained } from '../../core/event-hash';
import { pick } from '../../core/records';
import { EventEntity, LEAGUE_TABLES, LeagueEntity, MissionEntity, UnitEntity } from '../entities';
import { lockLeague } from '../locks';
import { Reader, readerOf } from '../reader';
import { writeRows } from '../table-sql';

/** Fills in the columns that version 2 added, from the rows that version 1 stored. */
const FILL_IN = [
  `UPDATE leagues SET head = (SELECT hash FROM events WHERE league_id = $1 AND seq = event_count)
    WHERE id = $1`,
  `UPDATE units SET battle_value = (SELECT battle_value FROM designs WHERE id = design_id)
    WHERE league_id = $1`,
  `UPDATE deals d SET mission_id = (
      SELECT m.id FROM washups w JOIN missions m ON m.id = w.mission_id
      WHERE w.company_id = d.payer_id AND w.opened_at <= d.created_at
        AND strpos(m.contracts::text, coalesce(d.pilot_id, d.unit_id)::text) > 0
      ORDER BY w.game DESC LIMIT 1)
    WHERE league_id = $1`,
  `UPDATE pilots p SET persuasion = (
      SELECT json_build_object('missionId', e.mission_id, 'value', die[1]::integer, 'rolledBy', die[2])
      FROM events e, regexp_match(e.summary, '^Persuasion rolled ([1-6]) [(](table|server) die') die
      WHERE e.league_id = $1 AND e.kind = 'persuasion_rolled' AND p.id = ANY(e.subject_ids)
        AND die IS NOT NULL
      ORDER BY e.seq DESC LIMIT 1)
    WHERE league_id = $1 AND id IN (
      SELECT unnest(subject_ids) FROM events WHERE league_id = $1 AND kind = 'persuasion_rolled')`,
];

/**
 * A large league is split over several checkpoint events, so that each fits one line of a backup.
 */
const CHECKPOINT_BYTES = 4 * 1024 * 1024;

/**
 * Finishes upgrading a league from version 1, by appending `checkpoint` events that hold its whole
 * current state. Verification replays the log from there.
 */
export async function checkpoint(manager: EntityManager, leagueId: string): Promise<void> {
  for (const sql of FILL_IN) await manager.query(sql, [leagueId]);
  const reader = readerOf(manager, leagueId);
  await fillInForces(reader);
  let held: Effect[] = [];
  let bytes = 0;
  for (const effect of await stateOf(reader)) {
    if (bytes > CHECKPOINT_BYTES) {
      await append(reader, held);
      [held, bytes] = [[], 0];
    }
    held.push(effect);
    bytes += JSON.stringify(effect).length;
  }
  await append(reader, held);
}

/** Copies each unit's battle value into the forces that it was signed for. */
async function fillInForces(reader: Reader): Promise<void> {
  const values = new Map((await reader.all(UnitEntity)).map((unit) => [unit.id, unit.battleValue]));
  for (const { id, contracts } of await reader.all(MissionEntity)) {
    const valued = contracts.map((contract) => ({
      ...contract,
      force: contract.force.map((unit) => ({
        ...unit,
        battleValue: values.get(unit.unitId) ?? null,
      })),
    }));
    await reader.manager.update(MissionEntity, { id }, { contracts: valued });
  }
}

/** The catalog is left out, as it is from an import's event. */
async function stateOf(reader: Reader): Promise<Effect[]> {
  const effects: Effect[] = [];
  for (const { table, record, idOf, logged } of LEAGUE_TABLES) {
    if (record === undefined || record === 'design') continue;
    for (const row of await reader.all(table)) {
      effects.push({ record, id: idOf(row), before: null, after: pick(row, logged) });
    }
  }
  return effects;
}

async function append({ manager, leagueId }: Reader, effects: Effect[]): Promise<void> {
  const { league, now: recordedAt } = await lockLeague(manager, leagueId);
  const seq = league.eventCount + 1;
  const event = chained(
    {
      id: randomUUID(),
      leagueId,
      seq,
      formatVersion: EVENT_FORMAT,
      kind: 'checkpoint',
      actorId: null,
      tokenId: null,
      missionId: null,
      scenarioId: null,
      undoes: null,
      companyIds: [],
      missionIds: [],
      dealIds: [],
      subjectIds: [],
      rewinds: [],
      summary: 'The league came from version 1; its history and its books are sealed as found',
      reason: null,
      conflictOfInterest: false,
      effects,
      recordedAt,
    },
    league.head,
  );
  await writeRows(manager, [
    { table: EventEntity, mode: 'insert', rows: [event] },
    {
      table: LeagueEntity,
      mode: 'upsert',
      rows: [{ ...league, eventCount: seq, lastEventAt: recordedAt, head: event.hash }],
    },
  ]);
}
