import { type Books, rosterUnit, withUnit } from '../../core/books';
import { isDamaged } from '../../core/damage';
import { type Design, designKey, designName, factsOf } from '../../core/design';
import { designFrom } from '../../core/lookups';
import { figure, percentOf, sum, type Worked, workedPercent } from '../../core/money';
import { assertFunds, post } from '../../core/posting';
import { Refusal } from '../../core/refusal';
import type { Rulebook } from '../../core/rulebook';
import { atStage } from '../../core/timing';
import { defaultName, type Unit } from '../../core/unit';
import { matchKey } from '../../core/words';
import { assertUncommitted } from '../pilots/seats.rules';
import { assertBuyable } from './market.rules';

export interface Upgrade {
  unitId: string;
  designId: string;
}

export function isOtherModel(unit: Unit, design: Design): boolean {
  return (
    unit.type === 'mech' &&
    design.type === 'mech' &&
    matchKey(design.chassis) === matchKey(unit.chassis) &&
    design.id !== unit.designId &&
    designKey(design) !== designKey(unit)
  );
}

export function upgradePrice({ upgrades }: Rulebook, unit: Unit, design: Design): Worked {
  const minimum = workedPercent(design.cost, upgrades.minimumPercent);
  const percent = sum([100, upgrades.markupPercent]);
  const amount = percentOf(Math.max(0, design.cost - unit.cost), percent);
  if (amount <= minimum.amount) return { ...minimum, working: `the minimum, ${minimum.working}` };
  return { amount, working: `${percent}% of (${figure(design.cost)} - ${figure(unit.cost)})` };
}

export function upgradeUnit(books: Books, upgrade: Upgrade, designs: readonly Design[]): Books {
  const when = atStage(books, 'upgrades');
  const unit = rosterUnit(books, upgrade.unitId);
  assertUncommitted(unit);
  const design = designFrom(designs, upgrade.designId);
  if (!isOtherModel(unit, design)) {
    throw new Refusal(
      'invalid_upgrade',
      `Only a mech is upgraded, and only to another model of its chassis: ` +
        `${designName(unit)} cannot become ${designName(design)}`,
    );
  }
  assertBuyable(books.rules, design);
  if (isDamaged(unit.damage)) {
    throw new Refusal('unit_damaged', `${unit.name} must be repaired before it is upgraded`);
  }
  const { amount, working } = upgradePrice(books.rules, unit, design);
  const what = `${unit.name} to ${designName(design)}`;
  assertFunds(books, amount, `Upgrading ${what}`);
  const name = unit.name === defaultName(unit) ? defaultName(design) : unit.name;
  const asNew = { ...factsOf(design), name, designId: design.id, lostById: null };
  return post(withUnit(books, unit.id, asNew), {
    ...when,
    category: 'upgrade',
    amount: -amount,
    explanation: `Upgrade, ${what}: ${working}`,
    unitId: unit.id,
  });
}
