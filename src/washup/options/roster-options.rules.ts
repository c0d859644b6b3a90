import { hire, type Recruit } from '../../companies/pilots/crews.rules';
import { type Assignment, assignSeats } from '../../companies/pilots/seats.rules';
import { type Lesson, stepCost, train } from '../../companies/pilots/training.rules';
import { saleValue, sellUnit } from '../../companies/units/market.rules';
import { repairBill, repairUnit } from '../../companies/units/repair.rules';
import {
  isOtherModel,
  type Upgrade,
  upgradePrice,
  upgradeUnit,
} from '../../companies/units/upgrade.rules';
import { type Books, rosterPilots, rosterUnits } from '../../core/books';
import { isDamaged } from '../../core/damage';
import { type Design, designName, isTroops } from '../../core/design';
import type { Lookups } from '../../core/lookups';
import { type Pilot, type Skill, SKILLS } from '../../core/pilot';
import { offer, type Option } from './option.rules';
import { pairsOf } from './pairs.rules';

/* What a company can do with its roster, in a wash-up's stage or between games. */

export function repairOptions(books: Books): Option<string>[] {
  return rosterUnits(books)
    .filter((unit) => isDamaged(unit.damage))
    .map((unit) =>
      offer(
        { value: unit.id, label: `Repair ${unit.name}`, costs: repairBill(books.rules, unit) },
        (unitId) => repairUnit(books, unitId),
      ),
    );
}

export function saleOptions(books: Books): Option<string>[] {
  return rosterUnits(books).map((unit) =>
    offer(
      { value: unit.id, label: `Sell ${unit.name}`, earns: saleValue(books.rules, unit).amount },
      (unitId) => sellUnit(books, unitId),
    ),
  );
}

export type UpgradeOption = Option<Upgrade> & Pick<Design, 'battleValue'>;

export function upgradeOptions(books: Books, designs: readonly Design[]): UpgradeOption[] {
  return pairsOf(rosterUnits(books), designs, isOtherModel).map(([unit, design]) => ({
    battleValue: design.battleValue,
    ...offer(
      {
        value: { unitId: unit.id, designId: design.id },
        label: `Upgrade ${unit.name} to ${designName(design)}`,
        costs: upgradePrice(books.rules, unit, design).amount,
      },
      (upgrade) => upgradeUnit(books, upgrade, [design]),
    ),
  }));
}

export function lessonOptions(books: Books): Option<Lesson>[] {
  return rosterPilots(books).flatMap((pilot) =>
    SKILLS.flatMap((skill) => lessonOption(books, pilot, skill)),
  );
}

/** Empty for a skill that is already the best there is. */
export function lessonOption(books: Books, pilot: Pilot, skill: Skill): Option<Lesson>[] {
  const costs = stepCost(books.rules, pilot, skill);
  if (costs === undefined) return [];
  const label = `Train ${pilot.name} to ${skill} ${pilot[skill] - 1}`;
  const value = { pilotId: pilot.id, skill };
  return [offer({ value, label, costs, asset: 'skill_points' }, (lesson) => train(books, lesson))];
}

export function recruitOptions(books: Books, lookups: Lookups): Option<Recruit>[] {
  const { fee, gunnery, piloting } = books.rules.recruiting;
  const value = { name: unusedName(books, books.pilots.length + 1) };
  const quote = { value, label: `Recruit a ${gunnery}/${piloting} crew`, costs: fee };
  return [offer(quote, (recruit) => hire(books, recruit, lookups))];
}

function unusedName(books: Books, number: number): string {
  const name = `Crew ${number}`;
  return books.pilots.some((crew) => crew.name === name) ? unusedName(books, number + 1) : name;
}

/** Crews without a seat come first, so that the cap on options drops the less urgent moves. */
export function seatOptions(books: Books): Option<Assignment>[] {
  const crews = rosterPilots(books)
    .filter(({ trade }) => trade !== 'troops')
    .sort((a, b) => Number(a.unitId !== null) - Number(b.unitId !== null));
  const seats = rosterUnits(books).filter((unit) => !isTroops(unit));
  return pairsOf(crews, seats, (pilot, unit) => pilot.unitId !== unit.id).map(([pilot, unit]) =>
    offer(
      {
        value: { pilotId: pilot.id, unitId: unit.id },
        label: `Seat ${pilot.name} in ${unit.name}`,
      },
      (assignment) => assignSeats(books, [assignment]),
    ),
  );
}
