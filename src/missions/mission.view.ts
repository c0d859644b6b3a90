import { type Contract, type Mission, SIDES } from '../core/mission';
import { CompanyEntity } from '../store/entities';
import type { Reader } from '../store/reader';
import type { ContractDto, MissionDto } from './missions.dto';

export function missionView(mission: Mission, hasOpenWashup: boolean): MissionDto {
  const { seq, state, companyIds, attacker, defender, ...shown } = mission;
  const settled = hasOpenWashup ? 'settling' : 'closed';
  return {
    ...shown,
    status: state === 'confirmed' ? settled : state,
    attacker: contractView(attacker),
    defender: contractView(defender),
  };
}

/** Views of stored missions, each `settling` while one of its wash-ups is open. */
export async function missionViewer(reader: Reader): Promise<(mission: Mission) => MissionDto> {
  const where = 'WHERE league_id = $1 AND open_washup_id IS NOT NULL';
  const settling = await reader.select(CompanyEntity, where, [reader.leagueId]);
  const open = new Set(settling.map(({ openWashupId }) => openWashupId));
  return (mission) =>
    missionView(
      mission,
      SIDES.some((side) => open.has(mission[side].washupId)),
    );
}

function contractView({ force, ...contract }: Contract): ContractDto {
  return {
    ...contract,
    unitIds: force.map(({ unitId }) => unitId),
    force: force.map(({ type, troopers, activeProbe, fullHeadEjection, ...shown }) => shown),
  };
}

/** For a dry run. One unfixed die hides every result, since the prisoner swap hangs on them all. */
export function withoutServerDice(mission: MissionDto): MissionDto {
  const rolls = SIDES.flatMap((side) => mission[side].rescues).flatMap((rescue) => rescue.rolls);
  if (rolls.every(({ rolledBy }) => rolledBy === 'table')) return mission;
  const hidden = (contract: ContractDto): ContractDto => ({
    ...contract,
    rescues: contract.rescues.map((rescue) => ({
      ...rescue,
      rolls: rescue.rolls.filter(({ rolledBy }) => rolledBy === 'table'),
      result: rescue.target === null ? rescue.result : null,
    })),
  });
  return { ...mission, attacker: hidden(mission.attacker), defender: hidden(mission.defender) };
}
