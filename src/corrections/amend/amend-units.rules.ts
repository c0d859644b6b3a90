import { canonical } from '../../core/canonical';
import { takeOver, vacate } from '../../companies/units/ownership.rules';
import { isTroops } from '../../core/design';
import { distinct, without } from '../../core/records';
import type { Unit } from '../../core/unit';
import { salvageLine } from '../../salvage/salvage.rules';
import { Rollback } from '../take-back.rules';
import { amendDamage, repairsOf } from './amend-damage.rules';
import { Amendment } from './amendment.rules';
import { effectsOn, isLeft, refundDeals, traceOf } from './built-on.rules';
import { changesPlace, type Placement, type UnitCase } from './placement.rules';

export function amendUnit(amendment: Amendment, each: UnitCase): void {
  const { unit, signed, was, due } = each;
  if (canonical(was) === canonical(due)) return;
  if (isLeft(amendment, [unit.id, isTroops(unit) ? signed?.pilotId : undefined], unit)) {
    amendment.warn(amendment.keeperOf(unit), 'left_as_it_is', `${unit.name} is left as it is`);
    return;
  }
  settleSalvageCash(amendment, each);
  if (!changesPlace(each)) {
    amendDamage(amendment, each);
    return;
  }
  refundDeals(amendment, unit.id);
  const { left, obstacle } = traceOf(amendment, unit);
  if (isAt(left, due)) amendDamage(amendment, each);
  else if (obstacle === null) move(amendment, each);
  else {
    amendment.obstacles.push({ pointer: `/units/${unit.id}`, detail: `${unit.name} ${obstacle}` });
  }
}

/** A unit that its rightful holder has since sold counts as being in the right place. */
function isAt({ status, companyId, salvorId }: Unit, due: Placement): boolean {
  if (due.holderId !== null) {
    return (status === 'owned' || status === 'sold') && companyId === due.holderId;
  }
  return due.salvorId === null ? status === 'lost' : salvorId === due.salvorId;
}

function settleSalvageCash(amendment: Amendment, { unit, signed, due }: UnitCase): void {
  const paid = amendment
    .entriesSince(unit.id, 'salvage')
    .filter(({ missionId }) => missionId === amendment.facts.before.id);
  const { cashedBy, marks } = due;
  amendment.reverse(paid.filter(({ companyId }) => companyId !== cashedBy?.companyId));
  if (!cashedBy) return;
  const line = salvageLine(
    amendment.rules,
    { ...unit, cost: signed?.cost ?? unit.cost, ...marks },
    cashedBy.rights,
  );
  amendment.postDifference(
    cashedBy.companyId,
    line,
    paid.filter(({ companyId }) => companyId === cashedBy.companyId),
  );
}

/** It arrives as the game left it, so whoever repaired or sold it in between is put back too. */
function move(amendment: Amendment, each: UnitCase): void {
  const { unit, ownerId, due } = each;
  const fromId = amendment.keeperOf(unit);
  amendment.reverse([...repairsOf(amendment, each), ...amendment.entriesSince(unit.id, 'sale')]);
  if (![null, amendment.facts.before.id].includes(unit.damageMissionId)) {
    amendment.warn(
      fromId,
      'later_damage_dropped',
      `${unit.name} loses the damage that it took in a later game`,
    );
  }
  amendment.change(fromId, (books) => {
    const vacated = vacate(books, unit);
    return { ...vacated, units: without(vacated.units, [unit]) };
  });

  const asSigned = new Rollback(effectsOn(amendment.facts, unit.id)).restore(unit);
  const home = {
    ...unit,
    ...due.marks,
    companyId: ownerId,
    position: asSigned.position,
    lostById: asSigned.lostById,
    gamesOut: 0,
    salvorId: due.salvorId,
  };
  const { holderId } = due;
  if (holderId !== null && holderId !== ownerId) {
    amendment.change(holderId, (books) => takeOver(books, home, ownerId));
  } else {
    const away = { status: due.salvorId === null ? 'lost' : 'on_field', priority: false } as const;
    const placed: Unit = holderId === null ? { ...home, ...away } : { ...home, status: 'owned' };
    amendment.change(amendment.keeperOf(placed), (books) => ({
      ...books,
      units: [...books.units, placed],
    }));
  }
  const detail = `${unit.name} ${whereTo(amendment, each)}, by a correction`;
  for (const companyId of distinct([
    ownerId,
    fromId,
    holderId,
    each.was.cashedBy?.companyId,
    due.cashedBy?.companyId,
  ])) {
    amendment.note(companyId, 'salvage', { code: 'unit_corrected', detail, unitId: unit.id });
  }
}

function whereTo(amendment: Amendment, { ownerId, due }: UnitCase): string {
  const takerId = due.holderId ?? due.salvorId ?? due.cashedBy?.companyId;
  if (takerId === undefined) return 'is lost to nobody';
  const { name } = amendment.booksOf(takerId).company;
  return takerId === ownerId ? `is back with ${name}` : `is salvage for ${name}`;
}
