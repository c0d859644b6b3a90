import { factionNamed } from '../../companies/faction-points/factions.rules';
import { waysOutOf } from '../../companies/ways-out.rules';
import { valuesOf } from '../../core/battle-value';
import { type Books, crewOf, findRosterUnit, withCompany, withUnit } from '../../core/books';
import { rightsUnder } from '../../core/clauses';
import {
  type Contract,
  contractOf,
  type ForceUnit,
  type Mission,
  type PartyId,
  withContract,
} from '../../core/mission';
import { ratingOf } from '../../core/pilot';
import { distinct } from '../../core/records';
import { invalid, Refusal } from '../../core/refusal';
import type { Rulebook } from '../../core/rulebook';
import type { Unit } from '../../core/unit';
import {
  clauseObjections,
  companyObjections,
  forceObjections,
  type Objection,
  refuseObjections,
} from './objections.rules';
import type { Forces } from './proposal.rules';

export interface Signature {
  unitIds: string[];
  /** Defaults to the proposal's clauses. */
  clauses?: string[];
  /** Needed if the proposal named no employer. */
  employer?: string;
  /**
   * The contract that the company signed before the terms changed. Checks that it already passed
   * are not repeated.
   */
  standing?: Contract;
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
  const { unitIds, clauses = contract.clauses, standing } = signature;
  if (mission.state !== 'proposed' || contract.signed) {
    const why = mission.state === 'proposed' ? `${name} has signed` : `it is ${mission.state}`;
    throw new Refusal('mission_state', `This mission takes no such signature: ${why}`);
  }
  const employer = employerFor(rules, contract, signature.employer);
  const units = unitIds.flatMap((id) => findRosterUnit(books, id) ?? []);
  const objections = objectionsTo(rules, mission, books, { unitIds, clauses, employer, standing });
  if (objections.length > 0) refuseObjections(objections, adviceTo({ ...books, rules }));

  const salvageRights = rightsUnder(rules, clauses, contract.agreedRights);

  const force = units.map(
    (unit) => standing?.force.find(({ unitId }) => unitId === unit.id) ?? forceUnit(books, unit),
  );
  const signed = withContract(mission, companyId, {
    signed: true,
    employer,
    choseEmployer:
      contract.employer === null ||
      (standing?.choseEmployer === true && standing.employer === employer),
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
      // A signature answers any request to call the game off.
      cancellation: null,
    },
    books: withCompany(frozen, { openMissionId: mission.id }),
  };
}

export function objectionsTo(
  rules: Rulebook,
  mission: Mission,
  books: Books,
  { unitIds, clauses, employer, standing }: Signature & { clauses: string[]; employer: string },
): Objection[] {
  const earned = standing?.employer === employer ? standing.clauses : [];
  const areEarned = clauses.every((clause) => earned.includes(clause));
  return [
    ...(standing ? [] : companyObjections(books)),
    ...forceObjections(rules, mission, books, unitIds, standing),
    ...(areEarned ? [] : clauseObjections(rules, books, employer, clauses)),
  ];
}

function adviceTo(books: Books): string {
  const ways = waysOutOf(books).map(({ detail }) => detail);
  if (ways.length === 0) return '';
  return `. ${books.company.name} has nothing fit to deploy. Its ways out: ${ways.join('; ')}`;
}

/**
 * Takes a signature back, with its clauses and the employer that it named. A rival may have read
 * those, so it counts as a change of terms.
 */
export function withdrawSignature(
  mission: Mission,
  books: Books,
): { mission: Mission; books: Books } {
  const { id, name } = books.company;
  const { signed, employer, choseEmployer, agreedRights } = contractOf(mission, id);
  if (mission.state !== 'proposed' || !signed) {
    const why =
      mission.state === 'proposed' ? `${name} has not signed` : `the mission is ${mission.state}`;
    throw new Refusal(
      'mission_state',
      `A signature can be withdrawn until all have signed, and ${why}`,
    );
  }
  const unsigned = withContract(mission, id, {
    signed: false,
    employer: choseEmployer ? null : employer,
    choseEmployer: false,
    clauses: [],
    salvageRights: agreedRights,
    force: [],
  });
  const rulebookVersion = rulebookUnder(mission, unsigned.contracts);
  return {
    mission: { ...unsigned, ...nextVersion(mission, id), rulebookVersion },
    books: standDown(books),
  };
}

/** `by` is the party whose player changed the terms. */
export function nextVersion(
  { termsVersion, termsChangedBy }: Mission,
  by: PartyId,
): Pick<Mission, 'termsVersion' | 'termsChangedBy'> {
  return { termsVersion: termsVersion + 1, termsChangedBy: distinct([...termsChangedBy, by]) };
}

/** A mission keeps its rulebook only while a company's signature stands, so nobody can hoard old rules. */
export function rulebookUnder(mission: Mission, standing: readonly Contract[]): number | null {
  const isSigned = standing.some(({ signed, companyId }) => signed && companyId !== null);
  return isSigned ? mission.rulebookVersion : null;
}

/** Signs for each party that has a force in the proposal or had already signed (`standing`). */
export function signAll(
  rules: Rulebook,
  proposed: Mission,
  parties: readonly Books[],
  forces: Forces,
  standing: readonly Contract[] = [],
): { mission: Mission; signers: Books[] } {
  let mission = proposed;
  const signers: Books[] = [];
  for (const books of parties) {
    const { id } = books.company;
    const earlier = standing.find(({ companyId }) => companyId === id);
    const unitIds = forces.get(id) ?? earlier?.force.map(({ unitId }) => unitId);
    if (!unitIds) continue;
    const signed = sign(mission, books, { unitIds, standing: earlier }, rules);
    mission = signed.mission;
    signers.push(signed.books);
  }
  return { mission, signers };
}

function employerFor(rules: Rulebook, { employer: agreed }: Contract, given?: string): string {
  const employer = given === undefined ? agreed : factionNamed(rules, given).name;
  if (employer === null) throw invalid('/employer', 'Name an employer: the proposal left it open');
  if (agreed === null || agreed === employer) return employer;
  throw new Refusal(
    'mission_state',
    `The contract is with ${agreed}; change the mission's terms first`,
  );
}

/** Releases a company's signed units when it is no longer bound to its mission. */
export function standDown(books: Books): Books {
  const units = books.units.map((unit) => (unit.committed ? { ...unit, committed: false } : unit));
  return withCompany({ ...books, units }, { openMissionId: null });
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
    ...valuesOf(unit, crew),
    troopers,
    activeProbe,
    fullHeadEjection,
    pilotId: crew.id,
    pilotName: crew.name,
    rating: ratingOf(crew),
    commander: crew.commander,
  };
}
