import { type Books, rosterUnit, withUnit } from '../../core/books';
import { categoryOf, type Damage, isDamaged } from '../../core/damage';
import { figure, percentOf, shareOf, sum, type Worked, workedPercent } from '../../core/money';
import { assertFunds, postAll } from '../../core/posting';
import { Refusal } from '../../core/refusal';
import type { Rulebook } from '../../core/rulebook';
import { atStage, note } from '../../core/timing';
import { REPAIRED, type Unit } from '../../core/unit';
import { counted } from '../../core/words';
import { assertUncommitted } from '../pilots/seats.rules';

export type Damaged = Pick<Unit, 'cost' | 'troopers' | 'damage'>;

export function repairLines(rules: Rulebook, { cost, troopers, damage }: Damaged): Worked[] {
  if (troopers !== null) return trooperLines(cost, troopers, damage.troopersLost);
  const { engineHitPercent, gyroHitPercent, motiveHitPercent } = rules.repairs;
  return [
    ...categoryLines(rules, cost, damage),
    ...hitLines(cost, 'engine hit', damage.engineHits, engineHitPercent),
    ...hitLines(cost, 'gyro hit', damage.gyroHits, gyroHitPercent),
    ...hitLines(cost, 'motive hit', damage.motiveHits, motiveHitPercent),
  ];
}

function categoryLines(rules: Rulebook, cost: number, damage: Damage): Worked[] {
  const category = categoryOf(damage);
  if (category === null) return [];
  const { amount, working } = workedPercent(cost, rules.repairs.categories[category].percent);
  return [{ amount, working: `${category}, ${working}` }];
}

function hitLines(cost: number, noun: string, hits: number, percent: number): Worked[] {
  if (hits === 0) return [];
  const working = `${counted(hits, noun)}, ${hits} x ${percent}% of ${figure(cost)}`;
  return [{ amount: percentOf(cost, percent, hits), working }];
}

function trooperLines(cost: number, strength: number, lost: number): Worked[] {
  if (lost === 0) return [];
  const working = `${counted(lost, 'trooper')}, ${figure(cost)} x ${lost} / ${strength}`;
  return [{ amount: shareOf(cost, lost, strength), working }];
}

export function repairBill(rules: Rulebook, unit: Damaged): number {
  return sum(repairLines(rules, unit).map((line) => line.amount));
}

export function gamesOutFor(rules: Rulebook, damage: Damage): number {
  const category = categoryOf(damage);
  return category === null ? 0 : rules.repairs.categories[category].gamesOut;
}

/** Repairs all of a unit's damage, unless `troopers` limits how many lost troopers to replace. */
export function repairUnit(books: Books, unitId: string, troopers?: number): Books {
  const when = atStage(books, 'repairs');
  const unit = rosterUnit(books, unitId);
  assertUncommitted(unit);
  const mended = { ...unit, damage: damageToMend(unit, troopers) };
  if (!unit.priority) assertFunds(books, repairBill(books.rules, mended), `Repairing ${unit.name}`);
  const paid = postAll(
    books,
    repairLines(books.rules, mended).map(({ amount, working }) => ({
      stage: when.stage,
      missionId: unit.damageMissionId,
      category: 'repair',
      amount: -amount,
      explanation: `Repair, ${unit.name}: ${working}`,
      unitId,
    })),
  );
  const troopersLost = unit.damage.troopersLost - mended.damage.troopersLost;
  if (troopersLost > 0) return withUnit(paid, unitId, { damage: { ...unit.damage, troopersLost } });
  return sitOut(withUnit(paid, unitId, REPAIRED), unit);
}

function damageToMend({ name, damage }: Unit, troopers?: number): Damage {
  if (!isDamaged(damage)) throw new Refusal('nothing_to_repair', `${name} has no damage`);
  if (troopers === undefined) return damage;
  if (troopers > damage.troopersLost) {
    const lost = counted(damage.troopersLost, 'trooper');
    throw new Refusal('too_many_troopers', `${name} has lost ${lost}, not ${troopers}`);
  }
  return { ...damage, troopersLost: troopers };
}

export function gamesOutAfterRepair(rules: Rulebook, { damage, priority, gamesOut }: Unit): number {
  return Math.max(gamesOut, priority ? 0 : gamesOutFor(rules, damage));
}

function sitOut(books: Books, unit: Unit): Books {
  const { id: unitId, name, damage, priority } = unit;
  const games = gamesOutFor(books.rules, damage);
  if (games === 0) return books;
  if (priority) {
    const detail = `${name} has the commander's priority and does not sit out`;
    return note(books, 'repairs', { code: 'priority_repair', detail, unitId });
  }
  const waiting = withUnit(books, unitId, { gamesOut: gamesOutAfterRepair(books.rules, unit) });
  const detail = `${name} sits out ${counted(games, 'game')}`;
  return note(waiting, 'repairs', { code: 'sitting_out', detail, unitId });
}
