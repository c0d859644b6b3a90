import { takeOver, vacate } from '../../companies/units/ownership.rules';
import { rosterUnits, withUnit } from '../../core/books';
import { canonical } from '../../core/canonical';
import { isDamaged } from '../../core/damage';
import { isTroops } from '../../core/design';
import { arriving } from '../../core/external-ids';
import { distinct, without } from '../../core/records';
import { Unit } from '../../core/unit';
import { endingsOf, type Placement, placementsOf } from '../../records/accounts/placement.rules';
import { damageSoFar } from '../../records/accounts/repairs.rules';
import { amendDamage } from './amend-damage.rules';
import type { Amendment } from './amendment.rules';
import { isAskedToStay, leave, standingOf, warnOfLaterGames } from './in-the-way.rules';

/** One unit of a game, under the old report (`was`) and the corrected one (`due`). */
export interface UnitCase {
  unit: Unit;
  was: Placement;
  due: Placement;
  /** Whether the correction gives it a different holder or salvor. */
  changesPlace: boolean;
}

export function unitCases(amendment: Amendment): UnitCase[] {
  const before = placementsOf(amendment.was);
  return placementsOf(amendment.due).map((due, place) => {
    const was = before[place] ?? due;
    // A void reconsiders units that earlier corrections left unchanged, since nothing of the game
    // should remain.
    const isAskedAgain = amendment.isVoid && amendment.leftBefore.includes(due.unitId);
    const changesPlace =
      was.holderId !== due.holderId || was.salvorId !== due.salvorId || isAskedAgain;
    return { unit: amendment.unit(due.unitId), was, due, changesPlace };
  });
}

/**
 * Corrects a unit's holder and damage. The c-bills are corrected later, from the game's account.
 */
export function amendUnit(amendment: Amendment, each: UnitCase): void {
  const { unit, was, due, changesPlace } = each;
  if (!changesPlace && canonical(was) === canonical(due)) return;
  const crew = endingsOf(amendment.was).find(({ signed }) => signed.unitId === unit.id);
  const staysLeft = amendment.left.has(unit.id) && !changesPlace;
  if (staysLeft || isAskedToStay(amendment, unit, isTroops(unit) ? crew?.pilotId : undefined)) {
    leave(amendment, unit);
    return;
  }
  amendment.left.delete(unit.id);
  if (changesPlace) warnOfLaterGames(amendment, unit, due.holderId);
  const { isAt, obstacle } = standingOf(amendment, unit);
  if (!changesPlace || isAt((row) => isPlaced(row, due))) {
    amendDamage(amendment, unit, was, due);
    if (changesPlace && obstacle === null) restoreEarlierLoss(amendment, each);
  } else if (obstacle === null) move(amendment, each);
  else {
    amendment.obstacles.push({ pointer: `/units/${unit.id}`, detail: `${unit.name} ${obstacle}` });
  }
}

/** A unit that its rightful holder has since sold counts as being in the right place. */
function isPlaced({ status, companyId, salvorId }: Unit, due: Placement): boolean {
  if (due.holderId !== null) {
    return (status === 'owned' || status === 'sold') && companyId === due.holderId;
  }
  return due.salvorId === null ? status === 'lost' : salvorId === due.salvorId;
}

/** The unit as it was just before the game, or as it was created if it is a guest's wreck. */
function asFielded({ log, missionId }: Amendment, unit: Unit): Unit {
  return (
    log.unitStory(unit.id).steps.find(({ event }) => event.seq >= log.confirmedAt(missionId))
      ?.before ?? unit
  );
}

/**
 * If the unit was salvage before this game and is no longer lost in it, restores its earlier
 * owner's right to buy it back.
 */
function restoreEarlierLoss(amendment: Amendment, { unit, due }: UnitCase): void {
  const { lostById } = asFielded(amendment, unit);
  if (due.holderId === null || due.holderId !== due.ownerId || unit.lostById === lostById) return;
  amendment.change(due.holderId, (books) => withUnit(books, unit.id, { lostById }));
}

/**
 * Moves the unit to its correct holder in its post-game state, discarding any repair, sale or
 * buy-back since.
 */
function move(amendment: Amendment, { unit, was, due }: UnitCase): void {
  const { ownerId, holderId, salvorId } = due;
  const fromId = amendment.keeperOf(unit);
  if (
    isDamaged(unit.damage) &&
    !damageSoFar(amendment.log.unitStory(unit.id), amendment.missionId).isCarried
  ) {
    amendment.warn(
      fromId,
      'later_damage_dropped',
      `${unit.name} loses the damage that it has taken since`,
    );
  }
  amendment.change(fromId, (books) => {
    const vacated = vacate(books, unit);
    return { ...vacated, units: without(vacated.units, [unit]) };
  });
  const { position, lostById } = asFielded(amendment, unit);
  const home = {
    ...unit,
    ...due.marks,
    companyId: ownerId,
    position,
    lostById,
    gamesOut: 0,
    salvorId,
  };
  if (holderId !== null && holderId !== ownerId) {
    amendment.change(holderId, (books) => takeOver(books, home, ownerId));
  } else {
    const away = { status: salvorId === null ? 'lost' : 'on_field', priority: false } as const;
    const placed: Unit = holderId === null ? { ...home, ...away } : { ...home, status: 'owned' };
    amendment.change(amendment.keeperOf(placed), (books) => ({
      ...books,
      units: [...books.units, holderId === null ? placed : arriving(rosterUnits(books), placed)],
    }));
  }
  const detail = `${unit.name} ${whereTo(amendment, due)}, by a correction`;
  const concerned = [ownerId, fromId, holderId, was.cashedBy?.companyId, due.cashedBy?.companyId];
  for (const companyId of distinct(concerned)) {
    amendment.note(companyId, 'salvage', { code: 'unit_corrected', detail, unitId: unit.id });
  }
}

function whereTo(amendment: Amendment, due: Placement): string {
  const takerId = due.holderId ?? due.salvorId ?? due.cashedBy?.companyId;
  if (takerId === undefined) return 'is lost to nobody';
  const { name } = amendment.booksOf(takerId).company;
  return takerId === due.ownerId ? `is back with ${name}` : `is salvage for ${name}`;
}
