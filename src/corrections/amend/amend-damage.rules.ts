import { gamesOutFor } from '../../companies/units/repair.rules';
import { withUnit } from '../../core/books';
import { canonical } from '../../core/canonical';
import { type Damage, isDamaged } from '../../core/damage';
import type { PartyId } from '../../core/mission';
import { distinct } from '../../core/records';
import { REPAIRED, Unit } from '../../core/unit';
import { counted } from '../../core/words';
import type { Placement } from '../../records/accounts/placement.rules';
import {
  type DamageSoFar,
  damageSoFar,
  payerOf,
  shareOut,
} from '../../records/accounts/repairs.rules';
import type { Marks } from '../../salvage/consequences.rules';
import { changes, repairs, sells, type Step, type Story } from '../../salvage/stories/story.rules';
import type { Amendment } from './amendment.rules';
import { isMovedByEarlierGame, laterFielders, stepsSince } from './in-the-way.rules';

/**
 * Corrects the damage of a unit that does not move. Unrepaired damage is replaced, and newly
 * reported damage is applied if the unit is untouched since the game. Otherwise the account settles
 * the difference in c-bills.
 */
export function amendDamage(
  amendment: Amendment,
  unit: Unit,
  was: Placement,
  due: Placement,
): void {
  const story = amendment.log.unitStory(unit.id);
  const soFar = damageSoFar(story, amendment.missionId);
  const { repairs: made, isCarried, droppedBy } = soFar;
  const { damage } = due.marks;
  const { rest } = shareOut(damage, made);
  const isOnUnit = isCarried || (!droppedBy && isDamaged(rest) && isAsItCameHome(amendment, unit));
  if (isOnUnit) mark(amendment, unit, due, rest);
  const isAnothers = (repair: Step<Unit>): boolean =>
    payerOf(repair, amendment.missionId, due.holderId) !== repair.before.companyId;
  if (isDamaged(damage) && made.some(isAnothers)) {
    warnOfCharge(amendment, due.holderId, `${unit.name} was repaired by a salvor, who is refunded`);
  }
  // The wait also depends on the commander's priority, so it can change while the damage does not.
  const last = made.at(-1);
  if (last && !droppedBy && !isOnUnit) amendGamesOut(amendment, story, last, was, due);
  // A unit that an earlier correction left as it was never got the previous report's damage.
  const wasApplied = !amendment.leftBefore.includes(unit.id);
  if (wasApplied && canonical(was.marks.damage) === canonical(damage)) return;

  // The correction relies on these steps, so their companies may no longer undo them.
  for (const { after } of distinct([...made, droppedBy])) {
    amendment.involve(amendment.keeperOf(after));
  }
  warnOfDamage(amendment, unit, due, soFar, isOnUnit);
}

function warnOfDamage(
  amendment: Amendment,
  unit: Unit,
  { marks, fought, holderId }: Placement,
  { repairs: made, droppedBy }: DamageSoFar,
  isOnUnit: boolean,
): void {
  const warn = (code: string, detail: string): void => {
    amendment.warn(amendment.keeperOf(unit), code, `${unit.name} ${detail}`);
  };
  if (droppedBy) {
    warn('damage_adjusted', 'has had its damage replaced by another correction, which stands');
    return;
  }
  if (isOnUnit) {
    if (isSoldSince(amendment, unit)) {
      warn('sale_stands', 'has been sold unrepaired since, and what it fetched stands');
    }
    if (unit.cost !== fought.cost) {
      warn('upgrade_stands', 'has been upgraded since, so its repair is priced as the new model');
    }
  } else if (isDamaged(shareOut(marks.damage, made).rest)) {
    const last = made.at(-1);
    const payerId = last ? payerOf(last, amendment.missionId, holderId) : holderId;
    warnOfCharge(amendment, payerId, `${unit.name} has been signed or damaged since`);
  }
  if (isDamaged(marks.damage) && stepsSince(amendment, unit).some(addsDamageByHand)) {
    warn(
      'damage_adjusted',
      'was also damaged by an adjustment, which stands. If that was the same damage, it now counts twice',
    );
  }
}

function warnOfCharge(amendment: Amendment, payerId: PartyId, why: string): void {
  if (payerId === null) return;
  amendment.warn(payerId, 'charged_as_repaired', `${why}, so it is charged as if repaired then`);
}

function addsDamageByHand(step: Step<Unit>): boolean {
  const { event, after } = step;
  return event.kind === 'company_adjusted' && changes(step, 'damage') && isDamaged(after.damage);
}

/**
 * Whether the unit is undamaged and untouched since the game. One that was signed again is not: any
 * damage would have been repaired first.
 */
function isAsItCameHome(amendment: Amendment, unit: Unit): boolean {
  const isMoved = stepsSince(amendment, unit).some((step) => isMovedByEarlierGame(amendment, step));
  const isSigned = unit.committed || laterFielders(amendment, unit).length > 0;
  return !isSigned && !isDamaged(unit.damage) && !isMoved;
}

function isSoldSince(amendment: Amendment, unit: Unit): boolean {
  const isTrade = (step: Step): boolean => amendment.log.dealOf(step)?.kind === 'sale';
  return stepsSince(amendment, unit).some((step) => sells(step) || isTrade(step));
}

function mark(amendment: Amendment, unit: Unit, due: Placement, damage: Damage): void {
  const isHome =
    unit.status === 'owned' && unit.companyId === due.ownerId && due.holderId === due.ownerId;
  const marks = isDamaged(damage)
    ? { damage, damageMissionId: amendment.missionId, priority: isHome && due.marks.priority }
    : REPAIRED;
  amendment.change(amendment.keeperOf(unit), (books) => withUnit(books, unit.id, marks));
}

/**
 * Shortens the unit's remaining games out to match the corrected damage. Games already missed are
 * not given back.
 */
function amendGamesOut(
  amendment: Amendment,
  { row: unit, steps }: Story<Unit>,
  repair: Step<Unit>,
  was: Placement,
  due: Placement,
): void {
  const rules = amendment.log.rulesOfRepair(repair, amendment.due);
  const waitFor = ({ priority, damage }: Marks): number =>
    priority ? 0 : gamesOutFor(rules, damage);
  const gamesFor = ({ marks, holderId, ownerId }: Placement): number =>
    waitFor({ ...marks, priority: marks.priority && holderId === ownerId });
  const sat = amendment.leftBefore.includes(unit.id) ? waitFor(repair.before) : gamesFor(was);
  const owed = gamesFor(due);
  if (sat === owed) return;
  const keeperId = amendment.keeperOf(unit);
  const cause = steps.findLast(({ before, after }) => after.gamesOut > before.gamesOut);
  if (unit.gamesOut > owed && cause?.damageFrom === amendment.missionId && repairs(cause)) {
    amendment.change(keeperId, (books) => withUnit(books, unit.id, { gamesOut: owed }));
    if (unit.gamesOut === sat) return;
  }
  const detail = `${unit.name} would have sat out ${counted(owed, 'game')}, not ${sat}`;
  amendment.warn(keeperId, 'games_out_differ', detail);
}
