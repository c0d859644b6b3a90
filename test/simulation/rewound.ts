import type { LeagueEvent } from '../../src/core/event';
import { pick } from '../../src/core/records';
import assert from 'node:assert/strict';

/** By kind and id, as in `unit 3f2b...`. */
export type Records = ReadonlyMap<string, any>;

/** Counters of history, the dice and a company's owner, which a rewind leaves as they are. */
const MOVES_ON = [
  'ledgerLength',
  'ledgerHead',
  'revision',
  'arrivals',
  'undoEventId',
  'ownerId',
  'dice',
  'persuasion',
];

/** After a rewind, its companies' rosters, balances, missions and deals are as before the target. */
export function assertRewound(
  target: LeagueEvent,
  before: Records,
  after: Records,
  reopened: boolean,
) {
  const ours = (id: string | null) => id !== null && target.companyIds.includes(id);
  const isTheirs = (key: string, row: any) => {
    if (row.status === 'undone') return false;
    switch (key.split(' ')[0]) {
      case 'company':
        return ours(row.id);
      case 'faction_points':
        return ours(row.companyId) && row.points !== 0;
      case 'unit':
        return ours(row.salvorId) || (ours(row.companyId) && row.status === 'owned');
      case 'pilot':
      case 'washup':
        return ours(row.companyId);
      case 'deal':
        return ours(row.payerId) && (row.payeeId === null || ours(row.payeeId));
      case 'mission': {
        // One that was proposed since stays, and so does one that was signed since and has ended unplayed.
        const stays =
          !before.has(key) ||
          (before.get(key).state === 'proposed' &&
            ['cancelled', 'forfeited'].includes(after.get(key).state));
        return row.companyIds.every(ours) && !stays && !(reopened && row.id === target.missionId);
      }
      default:
        return false;
    }
  };
  const theirs = (records: Records) =>
    Object.fromEntries(
      [...records]
        .filter(([key, row]) => isTheirs(key, row))
        .map(([key, row]) => [
          key,
          pick(
            row,
            Object.keys(row).filter((field) => !MOVES_ON.includes(field)),
          ),
        ]),
    );
  assert.deepEqual(theirs(after), theirs(before), `Rewinding "${target.summary}" left other books`);
}
