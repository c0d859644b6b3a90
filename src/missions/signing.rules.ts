import {
  assertActive,
  type Books,
  commanderOf,
  crewOf,
  rosterUnit,
  withCompany,
  withUnit,
} from '../core/books';
import { combineClauses } from '../core/clauses';
import { enemyOf, type ForceUnit, type Mission, type Side, withContract } from '../core/mission';
import { figure, sum } from '../core/money';
import { ratingOf } from '../core/pilot';
import { pointsWith } from '../core/posting';
import { Refusal, refuseFaults } from '../core/refusal';
import type { Rulebook } from '../core/rulebook';
import type { Unit } from '../core/unit';
import { counted } from '../core/words';
import { blockersOf } from '../companies/units/deployment.rules';

export interface Signature {
  side: Side;
  unitIds: string[];
  /** Those of the proposal, if left out. */
  clauses?: string[];
}

/** `rules` is the mission's rulebook, which the first signature fixes. */
export function sign(
  mission: Mission,
  books: Books,
  { side, unitIds, clauses = mission[side].clauses }: Signature,
  rules: Rulebook,
): { mission: Mission; books: Books } {
  if (mission.state !== 'proposed' || mission[side].signed) {
    const why = mission.state === 'proposed' ? `the ${side} has signed` : `it is ${mission.state}`;
    throw new Refusal('mission_state', `This mission takes no such signature: ${why}`);
  }
  assertFreeToSign(books);
  const units = unitIds.map((id) => rosterUnit(books, id));
  assertForceFits(rules, mission, units);
  assertDeployable(books, units);
  const { employer, salvageRights: agreed } = mission[side];
  const terms = combineClauses(rules, clauses);
  if (clauses.length > 0) assertEarned(books, employer ?? '', terms.points);

  const salvageRights = terms.salvageRights > agreed ? terms.salvageRights : agreed;
  const force = units.map((unit) => forceUnit(books, unit));
  const signed = withContract(mission, side, { signed: true, clauses, salvageRights, force });
  const frozen = unitIds.reduce((next, id) => withUnit(next, id, { committed: true }), books);
  return {
    mission: {
      ...signed,
      state: mission[enemyOf(side)].signed ? 'signed' : 'proposed',
      rulebookVersion: mission.rulebookVersion ?? books.rulebookVersion,
    },
    books: withCompany(frozen, { openMissionId: mission.id }),
  };
}

/** Lets a signed force go, when its mission is confirmed or cancelled. */
export function standDown(books: Books): Books {
  const units = books.units.map((unit) => (unit.committed ? { ...unit, committed: false } : unit));
  return withCompany({ ...books, units }, { openMissionId: null });
}

function assertFreeToSign(books: Books): void {
  assertActive(books);
  const { name, openWashupId, openMissionId } = books.company;
  if (openWashupId !== null) {
    throw new Refusal('washup_open', `${name} must first finish wash-up ${openWashupId}`);
  }
  if (openMissionId !== null) {
    throw new Refusal('mission_open', `${name} has already signed mission ${openMissionId}`);
  }
  if (!commanderOf(books)) {
    throw new Refusal('no_commander', `${name} must promote a commander before it signs`);
  }
}

function assertForceFits({ missions }: Rulebook, { maxTons }: Mission, units: Unit[]): void {
  if (units.length > missions.maxUnits) {
    const most = counted(missions.maxUnits, 'unit');
    throw new Refusal('force_too_large', `A force has at most ${most}, not ${units.length}`);
  }
  const tons = sum(units.map((unit) => unit.tons));
  if (maxTons !== null && tons > maxTons) {
    const detail = `The force weighs ${counted(tons, 'ton')}; the mission allows ${figure(maxTons)}`;
    throw new Refusal('force_too_large', detail);
  }
}

function assertDeployable(books: Books, units: Unit[]): void {
  const faults = units.flatMap((unit, index) =>
    blockersOf(unit, crewOf(books, unit.id)).map(({ code, detail }) => ({
      pointer: `/unitIds/${index}`,
      detail: `${unit.name} cannot deploy (${code}): ${detail}`,
    })),
  );
  refuseFaults('unit_not_deployable', faults);
}

function assertEarned(books: Books, employer: string, points: number): void {
  const held = pointsWith(books, employer);
  if (points <= held) return;
  throw new Refusal(
    'clauses_not_earned',
    `Those clauses need ${counted(points, 'point')} with ${employer}; the company has ${held}`,
  );
}

function forceUnit(books: Books, unit: Unit): ForceUnit {
  const crew = crewOf(books, unit.id);
  if (!crew) throw new Error('A deployable unit has a crew');
  const { id: unitId, name, type, tons, cost, troopers, activeProbe, fullHeadEjection } = unit;
  return {
    unitId,
    name,
    type,
    tons,
    cost,
    troopers,
    activeProbe,
    fullHeadEjection,
    pilotId: crew.id,
    pilotName: crew.name,
    rating: ratingOf(crew),
    commander: crew.commander,
  };
}
