import { findRosterUnit } from '../../core/books';
import type { Effect, EventKind, LeagueEvent } from '../../core/event';
import type { Pilot } from '../../core/pilot';
import { distinct, type Fields } from '../../core/records';
import type { Unit } from '../../core/unit';
import { Rollback } from '../take-back.rules';
import { Amendment, type Facts } from './amendment.rules';

const AT_HOME: readonly unknown[] = ['owned', 'active'];
const LOSSES: readonly unknown[] = ['lost', 'on_field', 'killed', 'stranded', 'captive'];
const RULINGS: readonly EventKind[] = ['mission_confirmed', 'mission_amended', 'mission_voided'];

/** Where a game's own aftermath left a unit or a crew, and what has been built on that since. */
export interface Trace<Row> {
  /** As it was before it was first built on; otherwise as it is. */
  left: Row;
  /** Why it cannot be moved now, or null if it can. */
  obstacle: string | null;
}

export function traceOf<Row extends Unit | Pilot>(amendment: Amendment, row: Row): Trace<Row> {
  const { history } = amendment.facts;
  const steps = history.flatMap((event) => {
    const effect = event.effects.find(({ id }) => id === row.id);
    return effect ? { event, effect } : [];
  });
  for (const [place, step] of steps.entries()) {
    const obstacle = builtOn(amendment.facts, step, steps.slice(place));
    if (obstacle === null) continue;
    return {
      left: new Rollback(steps.slice(place).map(({ effect }) => effect)).restore(row),
      obstacle,
    };
  }
  const { companyId } = row;
  const unitId = 'unitId' in row ? row.unitId : row.id;
  const signed =
    companyId !== null && findRosterUnit(amendment.booksOf(companyId), unitId)?.committed;
  return { left: row, obstacle: signed ? 'is signed for another game' : null };
}

interface Step {
  event: LeagueEvent;
  effect: Effect;
}

/** `rest` begins with the step itself. */
function builtOn({ before, deals }: Facts, { event, effect }: Step, rest: Step[]): string | null {
  if (effect.before && 'designId' in effect.before) return 'has been upgraded since';
  if (
    deals.some(({ id, kind }) => kind === 'sale' && event.dealIds.includes(id)) &&
    effect.after?.companyId
  ) {
    return 'has been traded since';
  }
  const isLater = RULINGS.includes(event.kind) && event.missionId !== before.id;
  if (!isLater || !LOSSES.includes(effect.after?.status)) return null;
  // It is not lost if that game's own rescue, or a correction of it, brought it home again.
  const ofThatGame = rest
    .filter((step) => step.event.missionId === event.missionId)
    .map((step) => step.effect);
  const ending: Fields = Object.assign({}, ...ofThatGame.map(({ after }) => after)) as Fields;
  const firstHolder = ofThatGame.find((each) => each.before?.companyId)?.before?.companyId;
  const cameHome = AT_HOME.includes(ending.status) && ending.companyId === firstHolder;
  return cameHome ? null : 'has been lost in a later game';
}

/** Whether the organizer asks to leave it. What still lies on this game's field cannot be left. */
export function isLeft(
  amendment: Amendment,
  ids: readonly (string | undefined)[],
  row: Unit | Pilot,
): boolean {
  if (!distinct(ids).some((id) => amendment.facts.leave.includes(id))) return false;
  const unsettled = row.status === 'on_field' || row.status === 'stranded';
  return !unsettled || traceOf(amendment, row).obstacle !== null;
}

/** Refunds what was paid to get a unit or a crew back after this game, unless that has been done. */
export function refundDeals(amendment: Amendment, subjectId: string): void {
  const { before, deals, entries } = amendment.facts;
  const settledAt = deals
    .filter(({ missionId }) => missionId === before.id)
    .map(({ closedAt }) => closedAt);
  amendment.reverse(
    entries.filter(
      ({ category, unitId, pilotId, missionId, corrects, recordedAt }) =>
        (category === 'ransom' || category === 'buy_back') &&
        (unitId ?? pilotId) === subjectId &&
        (corrects === null ? settledAt.includes(recordedAt) : missionId === before.id),
    ),
  );
}

/** All that has been done to a row since the game, the confirmation included. */
export function effectsOn({ history }: Facts, id: string): Effect[] {
  return history.flatMap(({ effects }) => effects.filter((effect) => effect.id === id));
}
