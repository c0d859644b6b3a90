import { factionNamed } from '../companies/faction-points/factions.rules';
import { blockersOf } from '../companies/units/deployment.rules';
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
import { strengthOf } from '../core/design';
import {
  type Contract,
  contractOf,
  forceOf,
  type ForceUnit,
  type Mission,
  type Side,
  withContract,
} from '../core/mission';
import { figure } from '../core/money';
import { ratingOf } from '../core/pilot';
import { pointsWith } from '../core/posting';
import { invalid, Refusal, refuseFaults } from '../core/refusal';
import type { Rulebook } from '../core/rulebook';
import type { Unit } from '../core/unit';
import { counted } from '../core/words';

export interface Signature {
  unitIds: string[];
  /** Those of the proposal, if left out. */
  clauses?: string[];
  /** Where the proposal left it open. */
  employer?: string;
}

/** `rules` is the mission's rulebook, which the first signature fixes. */
export function sign(
  mission: Mission,
  books: Books,
  signature: Signature,
  rules: Rulebook,
): { mission: Mission; books: Books } {
  const { id: companyId, name } = books.company;
  const contract = contractOf(mission, companyId);
  const { unitIds, clauses = contract.clauses } = signature;
  if (mission.state !== 'proposed' || contract.signed) {
    const why = mission.state === 'proposed' ? `${name} has signed` : `it is ${mission.state}`;
    throw new Refusal('mission_state', `This mission takes no such signature: ${why}`);
  }
  const employer = employerFor(rules, contract, signature.employer);
  assertFreeToSign(books);
  const units = unitIds.map((id) => rosterUnit(books, id));
  assertForceFits(rules, mission, contract.side, units);
  assertDeployable(mission, books, units);

  const terms = combineClauses(rules, clauses);
  if (clauses.length > 0) assertEarned(books, employer, terms.points);
  const salvageRights =
    terms.salvageRights > contract.agreedRights ? terms.salvageRights : contract.agreedRights;

  const force = units.map((unit) => forceUnit(books, unit));
  const signed = withContract(mission, companyId, {
    signed: true,
    employer,
    clauses,
    salvageRights,
    force,
  });
  const frozen = unitIds.reduce((next, id) => withUnit(next, id, { committed: true }), books);
  return {
    mission: {
      ...signed,
      state: signed.contracts.every((each) => each.signed) ? 'signed' : 'proposed',
      rulebookVersion: mission.rulebookVersion ?? books.rulebookVersion,
    },
    books: withCompany(frozen, { openMissionId: mission.id }),
  };
}

function employerFor(rules: Rulebook, { employer: agreed }: Contract, given?: string): string {
  const employer = given === undefined ? agreed : factionNamed(rules, given).name;
  if (employer === null)
    throw invalid('/employer', 'employer is required: the proposal left it open');
  if (agreed === null || agreed === employer) return employer;
  throw new Refusal(
    'mission_state',
    `The contract is with ${agreed}; change the mission's terms first`,
  );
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

/** The number of units is each company's; the other limits are the side's. */
function assertForceFits(
  { missions }: Rulebook,
  mission: Mission,
  side: Side,
  units: Unit[],
): void {
  if (units.length > missions.maxUnits) {
    const most = counted(missions.maxUnits, 'unit');
    throw new Refusal('force_too_large', `A force has at most ${most}, not ${units.length}`);
  }
  const { maxTons, maxBattleValue } = mission;
  const allied = forceOf(mission, side);
  const whole = allied.length > 0 ? 'With its allies, the force' : 'The force';
  const { tons, battleValue } = strengthOf([...allied, ...units]);
  if (maxTons !== null && tons > maxTons) {
    const detail = `${whole} weighs ${counted(tons, 'ton')}; the mission allows ${figure(maxTons)}`;
    throw new Refusal('force_too_large', detail);
  }
  if (maxBattleValue !== null && battleValue > maxBattleValue) {
    const detail = `${whole} has a battle value of ${figure(battleValue)}; the mission allows ${figure(maxBattleValue)}`;
    throw new Refusal('force_too_large', detail);
  }
}

/** Every reason why a unit on the roster cannot be signed for this mission. */
export function blockersFor(
  { maxBattleValue }: Mission,
  books: Books,
  unit: Unit,
): { code: string; detail: string }[] {
  const blockers = blockersOf(unit, crewOf(books, unit.id));
  if (maxBattleValue === null || unit.battleValue !== null) return blockers;
  return [
    ...blockers,
    { code: 'no_battle_value', detail: 'has no battle value, which this mission limits' },
  ];
}

function assertDeployable(mission: Mission, books: Books, units: Unit[]): void {
  const faults = units.flatMap((unit, index) =>
    blockersFor(mission, books, unit).map(({ code, detail }) => ({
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
    battleValue: unit.battleValue,
    troopers,
    activeProbe,
    fullHeadEjection,
    pilotId: crew.id,
    pilotName: crew.name,
    rating: ratingOf(crew),
    commander: crew.commander,
  };
}
