import { repairBill, repairUnit } from '../../companies/units/repair.rules';
import { type Books, findRosterUnit, rosterUnit } from '../../core/books';
import { isDamaged } from '../../core/damage';
import { figure } from '../../core/money';
import { canAfford } from '../../core/posting';
import { note } from '../../core/timing';
import type { Unit } from '../../core/unit';
import { withDefaults } from '../options/option.rules';
import { repairOptions } from '../options/roster-options.rules';
import type { Game, Stage } from './stage';

const priorityFirst = (a: Unit, b: Unit): number => Number(b.priority) - Number(a.priority);

function damagedInGame(books: Books, { contract }: Game): Unit[] {
  return contract.force
    .flatMap(({ unitId }) => findRosterUnit(books, unitId) ?? [])
    .filter((unit) => isDamaged(unit.damage));
}

function repairListed(books: Books, unitIds: string[]): Books {
  return unitIds
    .map((id) => rosterUnit(books, id))
    .sort(priorityFirst)
    .reduce((repaired, unit) => repairUnit(repaired, unit.id), books);
}

function repairWhileCashLasts(books: Books, game: Game): Books {
  const billOf = (unit: Unit): number => repairBill(books.rules, unit);
  return damagedInGame(books, game)
    .sort((a, b) => priorityFirst(a, b) || billOf(a) - billOf(b))
    .reduce(
      (repaired, unit) =>
        unit.priority || canAfford(repaired, billOf(unit))
          ? repairUnit(repaired, unit.id)
          : repaired,
      books,
    );
}

function noteUnrepaired(books: Books, unit: Unit): Books {
  const detail = `${unit.name} is left unrepaired; its bill is ${figure(repairBill(books.rules, unit))}`;
  return note(books, 'repairs', { code: 'unrepaired', detail, unitId: unit.id });
}

export const repairs: Stage = {
  choices: ['repair'],

  run(books, game, { repair }) {
    const repaired = repair ? repairListed(books, repair) : repairWhileCashLasts(books, game);
    return damagedInGame(repaired, game).reduce(noteUnrepaired, repaired);
  },

  carryOut: (books, { repair = [] }) => repairListed(books, repair),

  options(books, game) {
    const repaired = repairWhileCashLasts(books, game);
    const isMended = (unitId: string): boolean => !isDamaged(rosterUnit(repaired, unitId).damage);
    return { repair: withDefaults(repairOptions(books), isMended) };
  },
};
