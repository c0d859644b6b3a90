import { rollRescues } from '../salvage/captives/rescue.rules';
import { type Books, byId, withCompany, withPilot, withUnit } from '../core/books';
import { isDamaged } from '../core/damage';
import type { Dice } from '../core/dice';
import {
  enemyOf,
  type ForceUnit,
  type Mission,
  reportOf,
  type Side,
  sideOf,
  SIDES,
  type UnitResult,
  withContract,
} from '../core/mission';
import type { Rulebook } from '../core/rulebook';
import { designFrom, type Supply } from '../core/supply';
import { type Unit, unitFrom } from '../core/unit';
import type { Washup } from '../core/washup';
import { strikeOff } from '../companies/pilots/crews.rules';
import { fateOfWrecks } from '../salvage/salvage.rules';
import { lastingDamage } from '../companies/units/damage.rules';
import { partWith } from '../companies/units/ownership.rules';
import { standDown } from './signing.rules';

export interface Confirmation extends Pick<Supply, 'designs' | 'newId'> {
  rules: Rulebook;
  dice: Dice;
  now: string;
}

/** All that happens at once, for both sides, when a report is confirmed. */
export function applyReport(
  agreed: Mission,
  parties: readonly Books[],
  confirmation: Confirmation,
): { mission: Mission; parties: Books[] } {
  const rescues = rollRescues(confirmation.rules, agreed, confirmation.dice);
  const mission = SIDES.reduce<Mission>(
    (next, side) => {
      const washupId = agreed[side].companyId === null ? null : confirmation.newId();
      return withContract(next, side, { rescues: rescues[side], washupId });
    },
    { ...agreed, state: 'confirmed', dispute: null, cancellation: null },
  );
  return { mission, parties: parties.map((books) => comeHome(books, mission, confirmation)) };
}

function comeHome(books: Books, mission: Mission, confirmation: Confirmation): Books {
  const side = sideOf(mission, books.company.id);
  const marked = reportOf(mission)[side].units.reduce(
    (next, result) => applyResult(next, result, mission, side, confirmation.rules),
    countGame(standDown(books)),
  );
  const units = [...marked.units, ...guestWrecks(mission, enemyOf(side), confirmation)];
  const washup = openWashup(marked, mission, side, confirmation);
  return withCompany({ ...marked, units, washup }, { openWashupId: washup.id });
}

function countGame(books: Books): Books {
  const units = books.units.map((unit) =>
    unit.gamesOut > 0 ? { ...unit, gamesOut: unit.gamesOut - 1 } : unit,
  );
  return withCompany({ ...books, units }, { gamesPlayed: books.company.gamesPlayed + 1 });
}

function signedUnit(mission: Mission, side: Side, unitId: string): ForceUnit {
  const unit = mission[side].force.find((each) => each.unitId === unitId);
  if (!unit) throw new Error(`Unit ${unitId} is not in the ${side}'s force`);
  return unit;
}

/** The marks that a game leaves on a unit. */
export function scarsOf(
  mission: Mission,
  signed: ForceUnit,
  result: UnitResult,
): Pick<Unit, 'damage' | 'damageMissionId' | 'priority'> {
  const damage = lastingDamage(signed, result.damage, result.fate === 'wrecked');
  const hurt = isDamaged(damage);
  return { damage, damageMissionId: hurt ? mission.id : null, priority: hurt && signed.commander };
}

/** Whether a unit stays on its owner's roster after the game, and if not, where it is. */
export function whereabouts(
  rules: Rulebook,
  mission: Mission,
  side: Side,
  { fate }: UnitResult,
): ReturnType<typeof fateOfWrecks> {
  if (fate === 'survived') return 'kept';
  return fate === 'annihilated' ? 'lost' : fateOfWrecks(rules, mission, side);
}

function applyResult(
  books: Books,
  result: UnitResult,
  mission: Mission,
  side: Side,
  rules: Rulebook,
): Books {
  const signed = signedUnit(mission, side, result.unitId);
  const scarred = withUnit(books, signed.unitId, scarsOf(mission, signed, result));
  const crewed = applyCrewFate(scarred, signed.pilotId, result);
  const status = whereabouts(rules, mission, side, result);
  if (status === 'kept') return crewed;
  const salvorId = status === 'on_field' ? mission[enemyOf(side)].companyId : null;
  const parted = partWith(crewed, byId(crewed.units, signed.unitId), status);
  return withUnit(parted, signed.unitId, { salvorId });
}

function applyCrewFate(books: Books, pilotId: string, { crew }: UnitResult): Books {
  if (crew === 'killed') return strikeOff(books, pilotId, 'killed');
  return crew === 'stranded' ? withPilot(books, pilotId, { status: 'stranded' }) : books;
}

/** A guest's wrecks become units only if somebody will salvage them. */
function guestWrecks(
  mission: Mission,
  side: Side,
  { rules, designs, newId }: Confirmation,
): Unit[] {
  if (fateOfWrecks(rules, mission, side) !== 'on_field') return [];
  return reportOf(mission)[side].wrecks.map(({ designId, name, fate, damage }, position) => {
    const design = designFrom(designs, designId);
    return {
      ...unitFrom(design, newId(), name ?? undefined),
      position,
      status: 'on_field',
      damage: lastingDamage(design, damage, fate === 'wrecked'),
      salvorId: mission[enemyOf(side)].companyId,
    };
  });
}

function openWashup(
  { company }: Books,
  mission: Mission,
  side: Side,
  { now }: Confirmation,
): Washup {
  const id = mission[side].washupId;
  const { rulebookVersion } = mission;
  if (id === null || rulebookVersion === null) throw new Error('The mission is not confirmed');
  return {
    id,
    leagueId: company.leagueId,
    missionId: mission.id,
    companyId: company.id,
    side,
    game: company.gamesPlayed,
    rulebookVersion,
    stagesDone: 0,
    openingTreasury: company.treasury,
    closingTreasury: null,
    employerPoints: null,
    entrySeqs: [],
    notes: [],
    openedAt: now,
  };
}
