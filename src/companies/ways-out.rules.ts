import { type Books, crewOf, rosterUnits } from '../core/books';
import { isDamaged } from '../core/damage';
import { figure } from '../core/money';
import { canAfford } from '../core/posting';
import type { Unit } from '../core/unit';
import { fitUnits } from './units/deployment.rules';
import { netWorthOf } from './units/market.rules';
import { gamesOutAfterRepair, repairBill } from './units/repair.rules';

export const WAYS_OUT = ['repair', 'crew', 'buy', 'sell', 'fold'] as const;

export interface WayOut {
  code: (typeof WAYS_OUT)[number];
  detail: string;
  unitId: string | null;
}

/** What a company with nothing fit to deploy can do about it, the mildest step first. */
export function waysOutOf(books: Books): WayOut[] {
  const { company, rules } = books;
  const isBetweenGames = company.status === 'active' && company.openWashupId === null;
  if (!isBetweenGames || fitUnits(books).length > 0) return [];
  const units = rosterUnits(books);
  const proceeds = netWorthOf(rules, { treasury: 0 }, units);
  const buy = `Buy a unit: the treasury of ${company.name} holds ${figure(company.treasury)}`;
  const sell = `Sell units to raise cash: together they would bring ${figure(proceeds)}`;
  const fold = `Fold, and found a new company with ${figure(rules.founding.funds)}. Your results stay`;
  return [
    ...cheapestRepair(books, units),
    ...emptySeat(books, units),
    ...(company.treasury > 0 ? [way('buy', buy)] : []),
    ...(proceeds > 0 ? [way('sell', sell)] : []),
    ...(company.gamesPlayed > 0 ? [way('fold', fold)] : []),
  ];
}

function way(code: WayOut['code'], detail: string, unit?: Unit): WayOut {
  return { code, detail, unitId: unit?.id ?? null };
}

/** With nothing else fit, a recall excuses any wait. */
function mayDeployAfter({ rules }: Books, gamesOut: number): boolean {
  return gamesOut === 0 || rules.missions.earlyRecall;
}

function cheapestRepair(books: Books, units: readonly Unit[]): WayOut[] {
  const [cheapest] = units
    .filter((unit) => isDamaged(unit.damage) && crewOf(books, unit.id))
    .filter((unit) => mayDeployAfter(books, gamesOutAfterRepair(books.rules, unit)))
    .map((unit) => ({ unit, bill: repairBill(books.rules, unit) }))
    .sort((a, b) => a.bill - b.bill);
  if (!cheapest) return [];
  const { unit, bill } = cheapest;
  const lack = unit.priority || canAfford(books, bill) ? '' : ', once there is the cash';
  return [way('repair', `Repair ${unit.name} for ${figure(bill)}${lack}`, unit)];
}

function emptySeat(books: Books, units: readonly Unit[]): WayOut[] {
  const unit = units.find(
    ({ id, damage, gamesOut }) =>
      !isDamaged(damage) && mayDeployAfter(books, gamesOut) && !crewOf(books, id),
  );
  const fee = figure(books.rules.recruiting.fee);
  return unit ? [way('crew', `Seat a crew in ${unit.name}, or recruit one for ${fee}`, unit)] : [];
}
