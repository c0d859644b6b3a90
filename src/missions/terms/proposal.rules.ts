import { factionNamed } from '../../companies/faction-points/factions.rules';
import { combineClauses } from '../../core/clauses';
import {
  type Contract,
  type Mission,
  type MissionType,
  type PartyId,
  type SalvageRights,
  type Side,
  SIDES,
  type Size,
} from '../../core/mission';
import { shareOf } from '../../core/money';
import { distinct } from '../../core/records';
import type { Fault } from '../../core/refusal';
import type { Rulebook } from '../../core/rulebook';

export interface Terms {
  companyId?: string;
  guest?: string;
  /** Null lets the company choose its employer when it signs. */
  employer?: string | null;
  pay?: number | null;
  salvageRights?: SalvageRights;
  clauses?: string[];
  unitIds?: string[];
}

/** The lead's terms, and its allies'. */
export interface SideTerms extends Terms {
  allies?: Terms[];
}

export interface Proposal extends Record<Side, SideTerms> {
  type: MissionType;
  size: Size;
  maxTons?: number | null;
  maxBattleValue?: number | null;
  playedOn?: string | null;
  briefing?: string;
}

/** One party's terms, with its side and its place in the request. */
export interface Party extends Terms {
  side: Side;
  pointer: string;
}

function partiesIn(proposal: Record<Side, SideTerms>): Party[] {
  return SIDES.flatMap((side) => {
    const { allies = [], ...lead } = proposal[side];
    return [
      { ...lead, side, pointer: `/${side}` },
      ...allies.map((ally, index) => ({ ...ally, side, pointer: `/${side}/allies/${index}` })),
    ];
  });
}

export function companyIdsIn(proposal: Record<Side, SideTerms>): string[] {
  return distinct(partiesIn(proposal).map(({ companyId }) => companyId));
}

export type Forces = ReadonlyMap<PartyId, string[]>;

/** The forces named in the proposal. Those companies sign as it is made. */
export function forcesIn(proposal: Record<Side, SideTerms>): Forces {
  return new Map(
    partiesIn(proposal).flatMap(({ companyId = null, unitIds }) =>
      unitIds ? [[companyId, unitIds]] : [],
    ),
  );
}

export type MissionPlace = Pick<Mission, 'id' | 'leagueId' | 'seq' | 'roundId' | 'createdAt'>;

/** A mission that no company has signed yet. */
export function propose(rules: Rulebook, proposal: Proposal, place: MissionPlace): Mission {
  const { type, size, maxBattleValue = null, playedOn = null } = proposal;
  const { id, leagueId, seq, roundId, createdAt } = place;
  const parties = partiesIn(proposal);
  const contracts = parties.map((party) =>
    contractFrom(rules, party, defaultPay(rules, size, parties, party)),
  );
  return {
    id,
    leagueId,
    seq,
    roundId,
    createdAt,
    state: 'proposed',
    type,
    size,
    maxTons: proposal.maxTons ?? defaultTons(rules, proposal),
    maxBattleValue,
    playedOn,
    briefing: proposal.briefing ?? '',
    termsVersion: 1,
    termsChangedBy: [],
    sanctioned: false,
    companyIds: companyIdsIn(proposal),
    contracts,
    rulebookVersion: null,
    seasonId: null,
    report: null,
    confirmedBy: [],
    disputes: [],
    cancellation: null,
    forfeit: null,
    dice: [],
    leftIds: null,
  };
}

/** A mission's size sets its tonnage, unless the mission is limited by battle value instead. */
export function defaultTons(
  { missions }: Rulebook,
  { size, maxBattleValue = null }: Pick<Proposal, 'size' | 'maxBattleValue'>,
): number | null {
  return maxBattleValue === null ? missions.defaultTons[size] : null;
}

interface Placed {
  side: Side;
  companyId?: string | null;
}

/** A side's pay is divided equally among its companies. A guest is paid nothing. */
export function defaultPay(
  rules: Rulebook,
  size: Size,
  parties: readonly Placed[],
  party: Placed,
): number {
  const companies = parties.filter(({ side, companyId }) => side === party.side && companyId);
  return party.companyId ? shareOf(rules.missions.defaultPay[size], 1, companies.length) : 0;
}

export function partyFaults(proposal: Record<Side, SideTerms>): Fault[] {
  const parties = partiesIn(proposal);
  return parties.flatMap((party, place) => {
    const fault = (field: keyof Terms, detail: string): Fault => ({
      pointer: `${party.pointer}/${field}`,
      detail,
    });
    const misfits = (['companyId', 'unitIds', 'clauses'] as const)
      .filter((field) => party.guest !== undefined && (party[field]?.length ?? 0) > 0)
      .map((field) => fault(field, `A guest has no ${field}`));
    const twice = parties.findIndex(({ companyId }) => companyId === party.companyId) < place;
    const different = 'The parties must be different companies, of which one may be a guest';
    return twice ? [...misfits, fault('companyId', different)] : misfits;
  });
}

/** A guest names no force, so it counts as signed from the start. */
function contractFrom(rules: Rulebook, party: Party, usualPay: number): Contract {
  const {
    side,
    companyId = null,
    guest = null,
    employer = null,
    clauses = [],
    salvageRights = 0,
  } = party;
  // Refuses a clause that the rulebook lacks.
  combineClauses(rules, clauses);
  return {
    side,
    companyId,
    guest,
    employer: employer === null ? null : factionNamed(rules, employer).name,
    choseEmployer: false,
    pay: party.pay ?? usualPay,
    agreedRights: salvageRights,
    salvageRights,
    clauses,
    signed: guest !== null,
    force: [],
    washupId: null,
    rescues: [],
  };
}
