import { type Books, withUnit } from '../core/books';
import { enemyOf, type Mission, reportOf, type SalvageRights, type Side } from '../core/mission';
import { figure, percentOf } from '../core/money';
import { post } from '../core/posting';
import type { Rulebook } from '../core/rulebook';
import { atStage, note } from '../core/timing';
import type { Unit } from '../core/unit';
import { saleValue } from '../companies/units/market.rules';
import { takeOver } from '../companies/units/ownership.rules';

/** What becomes of the units that a side left on the field. */
export type WreckFate = 'kept' | 'lost' | 'on_field';

export function fateOfWrecks(rules: Rulebook, mission: Mission, side: Side): WreckFate {
  const enemy = enemyOf(side);
  if (reportOf(mission).fieldHeldBy !== enemy) return 'kept';
  const { salvageRights, companyId } = mission[enemy];
  if (salvageRights === 0) return rules.salvage.unclaimedWrecks === 'returned' ? 'kept' : 'lost';
  // A guest has no wash-up, and carries its salvage off at once.
  return companyId === null ? 'lost' : 'on_field';
}

function wrecksAwaiting(books: Books): Unit[] {
  return books.units.filter(
    ({ status, salvorId }) => status === 'on_field' && salvorId === books.company.id,
  );
}

export function claimSalvage(books: Books, rights: SalvageRights): Books {
  return wrecksAwaiting(books).reduce(
    (claimed, wreck) => (rights === 100 ? keep(claimed, wreck) : cashIn(claimed, wreck, rights)),
    books,
  );
}

function keep(books: Books, wreck: Unit): Books {
  const detail = `${wreck.name} is salvaged as it is, without a crew`;
  const owned = takeOver(books, wreck, wreck.companyId);
  return note(owned, 'salvage', { code: 'salvaged', detail, unitId: wreck.id });
}

function cashIn(books: Books, wreck: Unit, rights: SalvageRights): Books {
  const { amount, working } = saleValue(books.rules, wreck);
  return post(withUnit(books, wreck.id, { status: 'lost', salvorId: null }), {
    ...atStage(books, 'salvage'),
    category: 'salvage',
    amount: percentOf(amount, rights),
    explanation: `Salvage, ${wreck.name}: ${rights}% of its sale value of ${figure(amount)} (${working})`,
    unitId: wreck.id,
  });
}
