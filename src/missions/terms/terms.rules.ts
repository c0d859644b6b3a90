import {
  type Battle,
  bySide,
  type Contract,
  contractsOn,
  type Credit,
  enemyOf,
  forceOf,
  leadOf,
  type Mission,
  type PartyId,
  reportOf,
  type SideResult,
  SIDES,
} from '../../core/mission';
import { figure } from '../../core/money';
import { definedIn } from '../../core/records';
import { invalid, Refusal } from '../../core/refusal';
import type { Rulebook } from '../../core/rulebook';
import { gameOf } from '../../washup/stages/stage';
import { fileReport } from '../reports/agreement.rules';
import { alliesOn, isFieldOpen } from '../reports/report.rules';
import { completeResult, creditFaults } from '../reports/unit-result.rules';
import {
  defaultPay,
  defaultTons,
  type Proposal,
  type SideTerms,
  type Terms,
} from './proposal.rules';

/** Omitted fields are unchanged. A list of allies replaces the side's whole list. */
export type TermsChange = Partial<Proposal>;

/**
 * Merges a change into the mission's terms to give a full proposal. Pay and tonnage that were at
 * the default are recalculated. A company that joins has the terms of `newcomer`, unless it is given others.
 */
export function changedProposal(
  rules: Rulebook,
  mission: Mission,
  change: TermsChange,
  newcomer: Terms = {},
): Proposal {
  const { type, size, maxTons, maxBattleValue, playedOn, briefing, contracts } = mission;
  const standing = (contract?: Contract): Terms => {
    if (!contract) return newcomer;
    const { companyId, guest, employer, pay, agreedRights: salvageRights, clauses } = contract;
    const usual = pay === defaultPay(rules, size, contracts, contract);
    return definedIn({
      companyId: companyId ?? undefined,
      guest: guest ?? undefined,
      employer,
      pay: usual ? undefined : pay,
      salvageRights,
      clauses,
    });
  };
  const merged = (given: Terms): Terms => ({
    ...standing(contracts.find(({ companyId }) => companyId === (given.companyId ?? null))),
    ...definedIn(given),
  });
  const sides = bySide((side): SideTerms => {
    const [lead, ...allied] = contractsOn(mission, side);
    const { allies, ...given } = change[side] ?? {};
    const sameLead = given.companyId === undefined && given.guest === undefined;
    return {
      ...(sameLead ? { ...standing(lead), ...definedIn(given) } : merged(given)),
      allies: allies?.map(merged) ?? allied.map(standing),
    };
  });
  return {
    type,
    size,
    maxTons: maxTons === defaultTons(rules, mission) ? null : maxTons,
    maxBattleValue,
    playedOn,
    briefing,
    ...definedIn(change),
    ...sides,
  };
}

/**
 * Refuses a signature for terms that its player may not have seen. One that names no version passes
 * only while no other player has changed them.
 */
export function assertTermsSeen(
  mission: Mission,
  signerIds: readonly PartyId[],
  seen?: number,
): void {
  const { termsVersion, termsChangedBy } = mission;
  const areUnchanged = signerIds.every((id) => termsChangedBy.every((other) => other === id));
  if (seen === undefined ? areUnchanged : seen === termsVersion) return;
  const detail = `The terms have changed, and are now version ${termsVersion}. Read them, then sign`;
  throw new Refusal('terms_changed', detail, [
    { pointer: '/termsVersion', detail: `termsVersion must be ${termsVersion}` },
  ]);
}

/**
 * Lists the newly set pay and salvage rights that need an organizer. Terms granted earlier count as
 * new if the parties have changed.
 */
export function organizerTerms(rules: Rulebook, mission: Mission, before?: Mission): string[] {
  const { maxPlayerPay, playersSetTerms } = rules.missions;
  const lineUp = ({ contracts }: Mission): string =>
    contracts.map(({ side, companyId }) => `${side} ${companyId ?? 'guest'}`).join();
  const granted = before && lineUp(before) === lineUp(mission) ? before.contracts : [];
  return mission.contracts.flatMap((contract) => {
    const { companyId, pay, agreedRights } = contract;
    const was = granted.find((each) => each.companyId === companyId);
    const setsPay =
      pay !== was?.pay && pay !== defaultPay(rules, mission.size, mission.contracts, contract);
    const setsRights = agreedRights > 0 && agreedRights !== was?.agreedRights;
    return [
      ...(setsPay && pay > maxPlayerPay ? [`set a pay above ${figure(maxPlayerPay)}`] : []),
      ...(setsPay && !playersSetTerms ? ['set any pay but the default in this league'] : []),
      ...(setsRights && !playersSetTerms ? ['give salvage rights in this league'] : []),
    ];
  });
}

/**
 * Copies the dice and any report from the old mission to the changed one, as far as they still
 * apply.
 */
export function carryOver(rules: Rulebook, before: Mission, changed: Mission): Mission {
  const kept = { ...changed, dice: before.dice };
  if (before.state === 'proposed') return kept;
  if (changed.state === 'proposed') {
    throw invalid('', 'Every company has signed, so one that joins now needs its unitIds');
  }
  if (!before.report) return kept;
  const battle = refitReport(rules, before, changed);
  const playedOn = changed.playedOn ?? before.playedOn;
  return fileReport({ ...kept, playedOn, report: before.report }, battle, []);
}

/**
 * Adapts a report to changed parties. Unit results and paint follow their company, and the outcomes
 * swap if the leads change sides.
 */
function refitReport(rules: Rulebook, before: Mission, mission: Mission): Battle {
  const isTurned = SIDES.every((side) =>
    contractsOn(mission, enemyOf(side)).some(
      ({ companyId }) => companyId === leadOf(before, side).companyId,
    ),
  );
  const report = isTurned ? turned(reportOf(before)) : reportOf(before);
  const rows = SIDES.flatMap((side) => report[side].units);
  const wrecks = SIDES.flatMap((side) => report[side].wrecks);
  const paint = before.companyIds.map((companyId) => ({
    companyId,
    painted: gameOf(before, companyId).result.painted,
  }));
  const sides = bySide((side): SideResult => {
    const lead = leadOf(mission, side);
    const credited = <Row extends Credit>(row: Row): Row =>
      creditFaults(mission, side, row).reduce(
        (kept, { field }) => ({ ...kept, [field]: null }),
        row,
      );
    return {
      ...report[side],
      painted: paint.some(({ companyId, painted }) => painted && companyId === lead.companyId),
      allies: alliesOn(mission, side, paint),
      units: forceOf(mission, side).map((unit) =>
        credited(rows.find(({ unitId }) => unitId === unit.unitId) ?? completeResult(unit)),
      ),
      wrecks: lead.guest === null ? [] : wrecks.map(credited),
    };
  });
  const fieldHeldBy = isFieldOpen(rules, mission) ? report.fieldHeldBy : 'defender';
  return { ...report, ...sides, fieldHeldBy };
}

function turned(report: Battle): Battle {
  const { attacker: defender, defender: attacker, fieldHeldBy: holder } = report;
  return {
    ...report,
    attacker,
    defender,
    fieldHeldBy: holder === 'nobody' ? holder : enemyOf(holder),
  };
}
