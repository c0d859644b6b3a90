import {
  type Battle,
  type Dispute,
  type Forfeit,
  isUnconfirmed,
  type Mission,
  type PartyId,
  type Report,
  SIDES,
} from '../../core/mission';
import { sum } from '../../core/money';
import { Refusal } from '../../core/refusal';
import type { Rulebook } from '../../core/rulebook';
import { payPercentOf } from '../../washup/stages/01-pay';

export function partyIdsOf({ contracts }: Mission): PartyId[] {
  return contracts.map(({ companyId }) => companyId);
}

/** The union of two lists of parties, in contract order. */
function joined(mission: Mission, first: readonly PartyId[], more: readonly PartyId[]): PartyId[] {
  return partyIdsOf(mission).filter((id) => first.includes(id) || more.includes(id));
}

export function assertUnconfirmed({ state }: Mission): void {
  if (state === 'confirmed') {
    throw new Refusal(
      'report_confirmed',
      'The report is confirmed; only an organizer can amend it',
    );
  }
  if (!isUnconfirmed({ state })) {
    throw new Refusal('mission_state', `This mission is ${state}`);
  }
}

export function assertReportable(mission: Mission): void {
  assertUnconfirmed(mission);
  if (mission.state === 'proposed') {
    throw new Refusal('mission_state', 'Every company must sign first');
  }
}

export function pendingReport(mission: Mission): Report {
  assertReportable(mission);
  if (!mission.report) throw new Refusal('mission_state', 'This mission has no report yet');
  return mission.report;
}

/** The options sent along with a report. */
export interface Filing {
  baseVersion?: number;
  confirm?: boolean;
}

/** Refuses a stale report version. Version 0 means that no report exists yet. */
export function assertLatest({ report }: Mission, version: number): void {
  if (version === (report?.version ?? 0)) return;
  const detail = report
    ? `The latest report is version ${report.version}, not ${version}`
    : 'This mission has no report yet';
  throw new Refusal('report_changed', detail);
}

export function nextVersion({ report }: Mission, battle: Battle): Report {
  return { ...battle, version: (report?.version ?? 0) + 1 };
}

/** Filing a new version clears earlier confirmations, disputes and cancellation requests. */
export function fileReport(mission: Mission, battle: Battle, confirmedBy: PartyId[]): Mission {
  const report = nextVersion(mission, battle);
  return { ...mission, state: 'reported', report, confirmedBy, disputes: [], cancellation: null };
}

type Voice = Pick<Dispute, 'side' | 'companyId'>;

function isBy(voice: Voice): (dispute: Dispute) => boolean {
  return ({ side, companyId }) => side === voice.side && companyId === voice.companyId;
}

/** A party that confirms the report drops its own dispute of it, and nobody else's. */
export function confirmReport(mission: Mission, party: Voice, version: number): Mission {
  pendingReport(mission);
  assertLatest(mission, version);
  const confirmedBy = joined(mission, mission.confirmedBy, [party.companyId]);
  const disputes = mission.disputes.filter((dispute) => !isBy(party)(dispute));
  return {
    ...mission,
    state: disputes.length > 0 ? 'disputed' : 'reported',
    confirmedBy,
    disputes,
  };
}

export function isAgreed({ confirmedBy, contracts }: Mission): boolean {
  return confirmedBy.length === contracts.length;
}

/** Guards against collusion: a report in which both sides succeed, or `payPercent` pays them more than they earned. */
export function needsOrganizer(rules: Rulebook, report: Battle): boolean {
  if (rules.missions.bothMaySucceed) return false;
  const results = SIDES.map((side) => report[side]);
  const paid = sum(results.map((result) => payPercentOf(rules, result)));
  const earned = sum(results.map(({ outcome }) => rules.pay.percent[outcome]));
  return paid > earned || results.every(({ outcome }) => outcome === 'success');
}

/** A report takes effect with its last confirmation, so one that all have confirmed and is still pending needs an organizer. */
export function awaitsOrganizer(mission: Mission): boolean {
  return isUnconfirmed(mission) && isAgreed(mission);
}

/** Disputing withdraws the party's confirmation and replaces its own earlier dispute, if any. */
export function disputeReport(mission: Mission, party: Voice | null, reason: string): Mission {
  pendingReport(mission);
  const raised = { side: party?.side ?? null, companyId: party?.companyId ?? null, reason };
  const place = mission.disputes.findIndex(isBy(raised));
  return {
    ...mission,
    state: 'disputed',
    confirmedBy: mission.confirmedBy.filter((id) => id !== party?.companyId),
    disputes: place < 0 ? [...mission.disputes, raised] : mission.disputes.with(place, raised),
  };
}

/** Any one party may cancel a proposal. At a round's table, or once all have signed, all must ask. */
export function cancelTakesAll({ state, roundId }: Mission): boolean {
  return state !== 'proposed' || roundId !== null;
}

export function askToCancel(
  mission: Mission,
  partyIds: readonly PartyId[],
  reason: string,
): Mission {
  const { state, cancellation, contracts } = mission;
  if (!isUnconfirmed(mission)) {
    throw new Refusal('mission_state', `A mission that is ${state} cannot be cancelled`);
  }
  const requestedBy = joined(mission, cancellation?.requestedBy ?? [], partyIds);
  const cancelled = !cancelTakesAll(mission) || requestedBy.length === contracts.length;
  return {
    ...mission,
    state: cancelled ? 'cancelled' : state,
    cancellation: { requestedBy, reason },
  };
}

export function withdrawCancelRequest(mission: Mission, partyId: PartyId): Mission {
  assertUnconfirmed(mission);
  const { cancellation } = mission;
  if (!cancellation?.requestedBy.includes(partyId)) {
    throw new Refusal('mission_state', 'That company has not asked to cancel this mission');
  }
  const requestedBy = cancellation.requestedBy.filter((id) => id !== partyId);
  const standing = requestedBy.length > 0 ? { ...cancellation, requestedBy } : null;
  return { ...mission, cancellation: standing };
}

/** Ends a game that is not confirmed. Any report is dropped, since the game was not played. */
export function forfeitGame(
  mission: Mission,
  { companyId, reason }: Omit<Forfeit, 'side'>,
  seasonId: string,
): Mission {
  if (!isUnconfirmed(mission)) {
    throw new Refusal('mission_state', `A mission that is ${mission.state} cannot be forfeited`);
  }
  const side = mission.contracts.find((contract) => contract.companyId === companyId)?.side;
  if (!side) throw new Refusal('not_a_party', 'That company is not in this game');
  return {
    ...mission,
    state: 'forfeited',
    forfeit: { side, companyId, reason },
    seasonId,
    report: null,
    confirmedBy: [],
    disputes: [],
    cancellation: null,
  };
}
