import { totalValue } from '../core/battle-value';
import { strengthOf } from '../core/design';
import {
  bySide,
  type Contract,
  contractOf,
  contractsOn,
  leadOf,
  type Mission,
  sidesAmong,
} from '../core/mission';
import { distinct } from '../core/records';
import { fixedRolls } from '../salvage/captives/rescue.rules';
import { CompanyEntity } from '../store/entities';
import { Reader } from '../store/reader';
import { forceCostOf } from '../washup/stages/01-pay';
import { AllyDto, MissionDto } from './missions.dto';
import { type Names, namesOfCompanies, partyNameIn } from './news.rules';
import { awaitsOrganizer, cancelTakesAll } from './reports/agreement.rules';

export function missionView(mission: Mission, hasOpenWashup: boolean, names: Names): MissionDto {
  const { seq, companyIds, contracts, dice, leftIds, termsChangedBy, sanctioned, ...known } =
    mission;
  const { state, report, confirmedBy, cancellation, ...shown } = known;
  const settled = hasOpenWashup ? 'settling' : 'closed';
  const asking = cancellation?.requestedBy.map((id) => contractOf(mission, id).side);
  const disputes = mission.disputes.map((each) => ({
    ...each,
    companyName: names.get(each.companyId ?? '') ?? null,
  }));
  return {
    ...shown,
    status: state === 'confirmed' ? settled : state,
    awaitsOrganizer: awaitsOrganizer(mission),
    cancelTakesAll: cancelTakesAll(mission),
    ...bySide((side) => ({
      ...contractView(mission, leadOf(mission, side), names),
      allies: contractsOn(mission, side)
        .slice(1)
        .map((ally) => contractView(mission, ally, names)),
    })),
    report: report && { ...report, confirmedBy: sidesAmong(mission, confirmedBy) },
    disputes,
    cancellation: cancellation && { ...cancellation, requestedBy: distinct(asking ?? []) },
  };
}

/** Views of stored missions, each `settling` while one of its wash-ups is open. */
export async function missionViewer(
  reader: Reader,
  missions: readonly Mission[],
): Promise<(mission: Mission) => MissionDto> {
  const companies = await reader.findByIds(
    CompanyEntity,
    distinct(missions.flatMap(({ companyIds }) => companyIds)),
  );
  const open = new Set(distinct(companies.map(({ openWashupId }) => openWashupId)));
  const names = namesOfCompanies(companies);
  return (mission) =>
    missionView(
      mission,
      mission.contracts.some(({ washupId }) => open.has(washupId ?? '')),
      names,
    );
}

function contractView(mission: Mission, party: Contract, names: Names): AllyDto {
  const { side, agreedRights, choseEmployer, force, ...contract } = party;
  return {
    ...contract,
    companyName: partyNameIn(party, names),
    confirmed: mission.confirmedBy.includes(contract.companyId),
    asksToCancel: mission.cancellation?.requestedBy.includes(contract.companyId) ?? false,
    cost: forceCostOf(party),
    ...strengthOf(force),
    adjustedBattleValue: totalValue(force, true),
    unitIds: force.map(({ unitId }) => unitId),
    force: force.map(({ type, troopers, activeProbe, fullHeadEjection, ...shown }) => shown),
  };
}

/**
 * Hides the dice that a dry run rolled, so that nobody can roll until they like the result. It hides
 * every rescue that needs a roll, since prisoners are swapped by all the results together.
 */
export function withoutNewDice<View extends MissionDto>(view: View, before: Mission): View {
  const hidden = (contract: AllyDto): AllyDto => ({
    ...contract,
    rescues: contract.rescues.map((rescue) => ({
      ...rescue,
      rolls: rescue.rolls.filter(
        ({ rolledBy }, index) =>
          rolledBy === 'table' || index < fixedRolls(before, rescue.pilotId).length,
      ),
      result: rescue.target === null ? rescue.result : null,
    })),
  });
  return {
    ...view,
    ...bySide((side) => ({ ...hidden(view[side]), allies: view[side].allies.map(hidden) })),
  };
}
