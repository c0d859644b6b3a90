import { combineClauses } from '../core/clauses';
import {
  type Contract,
  type Mission,
  type MissionType,
  type SalvageRights,
  type Side,
  SIDES,
  type Size,
} from '../core/mission';
import type { Fault } from '../core/refusal';
import type { Rulebook } from '../core/rulebook';
import { factionNamed } from '../companies/faction-points/factions.rules';

export interface Terms {
  companyId?: string;
  guest?: string;
  employer?: string;
  pay?: number;
  salvageRights?: SalvageRights;
  clauses?: string[];
  unitIds?: string[];
}

export interface Proposal extends Record<Side, Terms> {
  type: MissionType;
  size: Size;
  maxTons?: number;
  playedOn?: string;
}

export function companyIdsIn(proposal: Proposal): string[] {
  return SIDES.flatMap((side) => proposal[side].companyId ?? []);
}

/** A mission that no company has signed yet. */
export function propose(
  rules: Rulebook,
  proposal: Proposal,
  place: Pick<Mission, 'id' | 'leagueId' | 'seq' | 'createdAt'>,
): Mission {
  const { type, size, maxTons = null, playedOn = null } = proposal;
  return {
    ...place,
    state: 'proposed',
    type,
    size,
    maxTons,
    playedOn,
    companyIds: companyIdsIn(proposal),
    rulebookVersion: null,
    attacker: contractFrom(rules, size, proposal.attacker),
    defender: contractFrom(rules, size, proposal.defender),
    report: null,
    dispute: null,
    cancellation: null,
  };
}

export function partyFaults(proposal: Record<Side, Terms>): Fault[] {
  const misfits = SIDES.filter((side) => proposal[side].guest !== undefined).flatMap((side) =>
    (['companyId', 'unitIds', 'clauses'] as const)
      .filter((field) => (proposal[side][field]?.length ?? 0) > 0)
      .map((field) => ({ pointer: `/${side}/${field}`, detail: `A guest has no ${field}` })),
  );
  if (proposal.attacker.companyId !== proposal.defender.companyId) return misfits;
  const detail = 'The sides must be two different companies, or a company and a guest';
  return [...misfits, { pointer: '/defender/companyId', detail }];
}

/** A guest names no force, so its side counts as signed from the start. */
export function contractFrom(rules: Rulebook, size: Size, terms: Terms): Contract {
  const { companyId = null, guest = null, employer, clauses = [] } = terms;
  // Refuses a clause that the rulebook lacks.
  combineClauses(rules, clauses);
  return {
    companyId,
    guest,
    employer: employer === undefined ? null : factionNamed(rules, employer).name,
    pay: terms.pay ?? (guest === null ? rules.missions.defaultPay[size] : 0),
    salvageRights: terms.salvageRights ?? 0,
    clauses,
    signed: guest !== null,
    force: [],
    washupId: null,
    rescues: [],
  };
}
