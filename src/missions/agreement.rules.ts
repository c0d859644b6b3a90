import { type Battle, type Mission, type Report, type Side, SIDES } from '../core/mission';
import { Refusal } from '../core/refusal';

function joined(sides: readonly Side[], more: readonly Side[]): Side[] {
  return SIDES.filter((side) => sides.includes(side) || more.includes(side));
}

export function assertReportable({ state }: Mission): void {
  if (state === 'confirmed') {
    throw new Refusal(
      'report_confirmed',
      'The report is confirmed; only an organizer can amend it',
    );
  }
  if (state === 'proposed') throw new Refusal('mission_state', 'Both sides must sign first');
  if (state === 'cancelled') throw new Refusal('mission_state', 'This mission is cancelled');
}

function pendingReport(mission: Mission): Report {
  assertReportable(mission);
  if (!mission.report) throw new Refusal('mission_state', 'This mission has no report yet');
  return mission.report;
}

/** A new version cancels earlier confirmations, any dispute, and any wish to call the game off. */
export function fileReport(mission: Mission, battle: Battle, confirmedBy: Side[]): Mission {
  const report = { version: (mission.report?.version ?? 0) + 1, confirmedBy, ...battle };
  return { ...mission, state: 'reported', report, dispute: null, cancellation: null };
}

/** A side that confirms the report drops its own dispute of it. */
export function confirmReport(mission: Mission, side: Side, version: number): Mission {
  const report = pendingReport(mission);
  if (version !== report.version) {
    const detail = `The latest report is version ${report.version}, not ${version}`;
    throw new Refusal('report_changed', detail);
  }
  const confirmedBy = joined(report.confirmedBy, [side]);
  const confirmed = { ...mission, report: { ...report, confirmedBy } };
  if (mission.dispute?.side !== side) return confirmed;
  return { ...confirmed, state: 'reported', dispute: null };
}

export function isAgreed({ report }: Mission): boolean {
  return report?.confirmedBy.length === SIDES.length;
}

/** A side that disputes a report no longer stands behind it. It replaces no dispute but its own. */
export function disputeReport(mission: Mission, side: Side | null, reason: string): Mission {
  const report = pendingReport(mission);
  const confirmedBy = report.confirmedBy.filter((each) => each !== side);
  const standing = mission.dispute;
  const dispute = standing && standing.side !== side ? standing : { side, reason };
  return { ...mission, state: 'disputed', report: { ...report, confirmedBy }, dispute };
}

/** Either side may cancel a proposal; once both have signed it takes both. */
export function askToCancel(mission: Mission, sides: readonly Side[], reason: string): Mission {
  const { state, cancellation } = mission;
  if (state === 'confirmed' || state === 'cancelled') {
    throw new Refusal('mission_state', `A mission that is ${state} cannot be cancelled`);
  }
  const requestedBy = joined(cancellation?.requestedBy ?? [], sides);
  const cancelled = state === 'proposed' || requestedBy.length === SIDES.length;
  return {
    ...mission,
    state: cancelled ? 'cancelled' : state,
    cancellation: { requestedBy, reason },
  };
}
