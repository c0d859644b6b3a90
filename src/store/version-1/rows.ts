import type { Effect, LeagueEvent } from '../../core/event';
import { chained } from '../../core/event-hash';
import {
  bySide,
  type Contract,
  type Credit,
  type Dispute,
  type Mission,
  type PartyId,
  type Report,
  type Side,
  SIDES,
} from '../../core/mission';
import { distinct } from '../../core/records';

type OldContract = Omit<Contract, 'side' | 'agreedRights'>;

/** The parts of a mission that version 1 kept in another shape. */
export interface OldDocuments extends Record<Side, OldContract> {
  report: (Report & { confirmedBy: Side[] }) | null;
  dispute: Omit<Dispute, 'companyId'> | null;
  cancellation: { requestedBy: Side[]; reason: string } | null;
}

type Documents = Pick<
  Mission,
  'contracts' | 'report' | 'confirmedBy' | 'disputes' | 'cancellation' | 'dice'
>;

export function upgradeDocuments(old: OldDocuments): Documents {
  const { report, dispute, cancellation } = old;
  const partiesOn = (sides: Side[]): PartyId[] => sides.map((side) => old[side].companyId);
  const contracts = SIDES.map((side) => ({
    side,
    ...old[side],
    agreedRights: old[side].salvageRights,
    force: old[side].force.map((unit) => ({ ...unit, battleValue: null })),
  }));
  return {
    contracts,
    report: report && upgradeReport(report),
    confirmedBy: partiesOn(report?.confirmedBy ?? []),
    disputes: dispute
      ? [{ ...dispute, companyId: dispute.side && old[dispute.side].companyId }]
      : [],
    cancellation: cancellation && {
      ...cancellation,
      requestedBy: partiesOn(cancellation.requestedBy),
    },
    dice: contracts
      .flatMap(({ rescues }) => rescues)
      .flatMap(({ pilotId, rolls }) => (rolls.length > 0 ? { pilotId, rolls } : [])),
  };
}

function upgradeReport({ confirmedBy, ...report }: Report & { confirmedBy: Side[] }): Report {
  const uncredited = <Row>(row: Row): Row & Credit => ({
    ...row,
    claimedBy: null,
    destroyedBy: null,
  });
  const sides = bySide((side) => {
    const { units, wrecks } = report[side];
    return {
      ...report[side],
      allies: [],
      units: units.map(uncredited),
      wrecks: wrecks.map(uncredited),
    };
  });
  return { ...report, title: null, story: null, ...sides };
}

type Gained = 'formatVersion' | 'tokenId' | 'missionIds' | 'dealIds' | 'scenarioId' | 'rewinds';
export type OldEvent = Omit<LeagueEvent, Gained | 'effects' | 'prevHash' | 'hash'> & {
  changes: Effect[];
};

/** The event as it was, in the chain. What version 1 left unrecorded stays so. */
export function upgradeEvent({ changes, ...old }: OldEvent, prevHash: string): LeagueEvent {
  const event = {
    ...old,
    formatVersion: 1,
    tokenId: null,
    missionIds: distinct([old.missionId]),
    dealIds: [],
    scenarioId: old.kind.startsWith('scenario_') ? (old.subjectIds[0] ?? null) : null,
    rewinds: [],
    effects: changes,
  };
  return chained(event, prevHash);
}
