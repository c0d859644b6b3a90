import { byId } from '../../core/books';
import { contractOf, type Mission, type Rescue } from '../../core/mission';
import { distinct } from '../../core/records';
import { REPAIRED, type Unit } from '../../core/unit';
import { fixedRolls, rolledAfresh } from '../../salvage/captives/rescue.rules';
import { consequencesOf } from '../../salvage/consequences.rules';
import { type CrewCase, crewEndingOf, SAFE_AT_HOME } from './amend-crews.rules';
import { Amendment } from './amendment.rules';
import { NOWHERE, type Placement, placementOf, salvagedBy, type UnitCase } from './placement.rules';

/** The wrecks that a guest left to be salvaged, under each report. */
export interface GuestWrecks {
  was: readonly Unit[];
  due: readonly Unit[];
}

/**
 * Gives a guest's wrecks the ids of the units that were made for them: the nth wreck of a design
 * is the nth such unit. Any beyond those keep their new ids.
 */
export function matchWrecks(wrecks: readonly Unit[], made: readonly Unit[]): Unit[] {
  return wrecks.map((wreck, place) => {
    const nth = wrecks.slice(0, place).filter(({ designId }) => designId === wreck.designId).length;
    return {
      ...wreck,
      id: made.filter(({ designId }) => designId === wreck.designId)[nth]?.id ?? wreck.id,
    };
  });
}

/** Each unit and crew of a game, under the report that was confirmed and under the corrected one. */
export function casesOf(
  amendment: Amendment,
  wrecks: GuestWrecks,
): { units: UnitCase[]; crews: CrewCase[] } {
  const { before, after, units, pilots } = amendment.facts;
  const corrected = amendment.isVoid ? [] : consequencesOf(amendment.rules, after);
  const hasNewDie = rolledAfresh(before, after);
  const cases = consequencesOf(amendment.rules, before).map((was, place) => {
    const due = corrected[place];
    const { unit: signed } = was;
    const ownerId = was.owner.companyId ?? '';
    const unit = {
      unit: byId(units, signed.unitId),
      ownerId,
      signed,
      was: placementOf(amendment, was),
      due: due ? placementOf(amendment, due) : { ...NOWHERE, holderId: ownerId },
    };
    const crew = {
      pilot: byId(pilots, signed.pilotId),
      ownerId,
      signed,
      was: crewEndingOf(amendment, was),
      due: due ? crewEndingOf(amendment, due) : SAFE_AT_HOME,
      onNewDie:
        hasNewDie && hangsOnDice(before, due?.rescue) && amendment.hasRun(ownerId, 'rescue'),
    };
    return { unit, crew };
  });
  return {
    units: [...cases.map(({ unit }) => unit), ...wreckCases(amendment, wrecks)],
    crews: cases.map(({ crew }) => crew),
  };
}

/** Its own die is new, or it failed its roll, so that another's new die may swap it home. */
function hangsOnDice(before: Mission, rescue: Rescue | undefined): boolean {
  if (!rescue || rescue.result === 'recovered') return false;
  return (
    rescue.result !== 'rescued' || rescue.rolls.length > fixedRolls(before, rescue.pilotId).length
  );
}

function wreckCases(amendment: Amendment, wrecks: GuestWrecks): UnitCase[] {
  const { before, after, units } = amendment.facts;
  const placed = (mission: Mission, among: readonly Unit[], id: string): Placement => {
    const wreck = among.find((each) => each.id === id);
    return wreck
      ? salvagedBy(amendment, contractOf(mission, wreck.salvorId), {
          ...REPAIRED,
          damage: wreck.damage,
        })
      : NOWHERE;
  };
  return distinct([...wrecks.was, ...wrecks.due].map(({ id }) => id)).map((id) => ({
    unit: byId(units, id),
    ownerId: null,
    was: placed(before, wrecks.was, id),
    due: placed(after, wrecks.due, id),
  }));
}
