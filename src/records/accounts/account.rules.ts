import { Category } from '../../core/entry';
import { sum } from '../../core/money';
import { distinct, groupBy } from '../../core/records';
import { isMoveBy, moves, repairs, type Step } from '../../salvage/stories/story.rules';
import { Due, duesOf, redemptionsOf } from './dues.rules';
import type { Booking, GameLog, PlayedGame } from './game-log.rules';
import { endingsOf, placementsOf } from './placement.rules';

/** One thing that a game moved c-bills for in one ledger, such as a unit's repair. */
export interface AccountLine extends Pick<
  Booking,
  'companyId' | 'category' | 'unitId' | 'pilotId' | 'counterpartyId' | 'explanation'
> {
  /** The sum of `entries`. */
  booked: number;
  due: number;
  entries: Booking[];
}

/** The categories of pay and upkeep, which no correction of a unit's or a crew's fate changes. */
export const CONTRACT_CATEGORIES: readonly Category[] = [
  'contract_pay',
  'light_force',
  'clause_bonus',
  'club_bonus',
  'painted_bonus',
  'relief',
  'transport',
  'transport_cover',
  'maintenance',
  'salary',
];

/**
 * A game's account: for each line, what was booked (in any ledger, at any time) and what the rules
 * say is due.
 */
export function accountOf(log: GameLog, game: PlayedGame): AccountLine[] {
  const keyOf = ({ companyId, category, unitId, pilotId }: Due | Booking): string =>
    [companyId, category, unitId, pilotId].join();
  const dues = groupBy(duesOf(log, game), keyOf);
  const bookings = groupBy(bookingsOf(log, game), keyOf);
  return distinct([...dues.keys(), ...bookings.keys()]).flatMap((key) => {
    const [owed, entries] = [dues.get(key) ?? [], bookings.get(key) ?? []];
    const [first] = [...owed, ...entries];
    if (!first) return [];
    const {
      companyId,
      category,
      explanation,
      unitId = null,
      pilotId = null,
      counterpartyId = null,
    } = first;
    const about = { companyId, category, explanation, unitId, pilotId, counterpartyId };
    return { ...about, booked: totalOf(entries), due: totalOf(owed), entries };
  });
}

/**
 * Wash-up and correction entries carry the game's id. Repairs, deals and sales are found through
 * the units' and crews' stories.
 */
function bookingsOf(log: GameLog, game: PlayedGame): Booking[] {
  const { id } = game.mission;
  const named = log
    .entriesNaming(id)
    .filter(
      (entry) =>
        entry.asset === 'cbills' &&
        (log.isCorrection(entry) ||
          CONTRACT_CATEGORIES.includes(entry.category) ||
          entry.category === 'salvage'),
    );
  const booked = (steps: readonly Step[], category: Category): Booking[] =>
    steps
      .flatMap(({ event, after }) => log.entriesFor(event, after.id))
      .filter((entry) => entry.category === category);
  const redeemed = (subjectId: string): Step[] =>
    redemptionsOf(log, id, subjectId).map(({ step }) => step);
  return [
    ...named,
    ...placementsOf(game).flatMap(({ unitId }) => {
      const { steps } = log.unitStory(unitId);
      return [
        ...booked(
          steps.filter((step) => step.damageFrom === id && repairs(step)),
          'repair',
        ),
        ...booked(redeemed(unitId), 'buy_back'),
        ...booked(salesTakenBack(steps, id), 'sale'),
      ];
    }),
    ...endingsOf(game).flatMap(({ pilotId }) => booked(redeemed(pilotId), 'ransom')),
  ].sort((one, other) => one.seq - other.seq);
}

/**
 * The sales that a correction of this game reversed. Other sales are not part of the game's
 * account.
 */
function salesTakenBack(steps: readonly Step[], missionId: string): Step[] {
  const moved = steps.filter(moves);
  return moved.filter(({ after }, place) => {
    const next = moved[place + 1];
    return after.status === 'sold' && next !== undefined && isMoveBy(next, missionId);
  });
}

/** The unit or crew whose fate decides a line. Pay and upkeep have none. */
export function subjectOf({ category, unitId, pilotId }: AccountLine): string | null {
  return CONTRACT_CATEGORIES.includes(category) ? null : (unitId ?? pilotId);
}

export function differs({ booked, due }: AccountLine): boolean {
  return booked !== due;
}

/**
 * The lines that a correction must post a difference to. Lines for the units and crews in `leftIds`
 * are skipped.
 */
export function linesToMend(
  account: readonly AccountLine[],
  leftIds: readonly string[],
): AccountLine[] {
  return account.filter((line) => differs(line) && !leftIds.includes(subjectOf(line) ?? ''));
}

export function totalOf(lines: readonly { amount: number }[]): number {
  return sum(lines.map(({ amount }) => amount));
}
