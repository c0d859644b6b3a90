import type { Books } from '../core/books';
import { type Mission, type Side, SIDES } from '../core/mission';
import { spoken } from '../core/words';
import type { Command } from '../store/command';
import type { Deed } from '../store/deed';
import { CompanyEntity, MissionEntity } from '../store/entities';
import type { Reader } from '../store/reader';
import type { WithReceipt } from '../store/receipt';
import { missionView } from './mission.view';
import type { MissionDto } from './missions.dto';
import { standDown } from './signing.rules';

export type MissionAnswer = Promise<WithReceipt<MissionDto>>;

/** The side that the caller owns; null for an organizer who owns neither. Others are refused. */
export function callersSide({ authority }: Command, mission: Mission, deed: string): Side | null {
  const side = SIDES.find((each) => authority.owns(mission[each].companyId));
  if (!side) authority.actAsOrganizer(`${deed} without being a party to it`);
  return side ?? null;
}

/** The books of the sides that signed a mission now cancelled, with their forces let go. */
export async function releaseForces(command: Command, mission: Mission): Promise<Books[]> {
  const signers = SIDES.filter((side) => mission[side].signed).flatMap(
    (side) => mission[side].companyId ?? [],
  );
  return (await command.booksOfAll(signers)).map(standDown);
}

/** "Iron Magpies against Pirates (open engagement)". */
export async function titleOf(reader: Reader, mission: Mission): Promise<string> {
  const companies = await reader.some(CompanyEntity, mission.companyIds);
  const names = SIDES.map((side) => {
    const { companyId, guest } = mission[side];
    return guest ?? companies.find(({ id }) => id === companyId)?.name;
  });
  return `${names.join(' against ')} (${spoken(mission.type)})`;
}

/** Saves a mission that has just changed; one just confirmed has both its wash-ups open. */
export async function saveMission(
  command: Command,
  mission: Mission,
  { summary, ...deed }: Pick<Deed, 'kind' | 'summary' | 'books' | 'reason'>,
): MissionAnswer {
  command.put(MissionEntity, mission);
  const receipt = command.save({
    ...deed,
    summary: `${await titleOf(command, mission)}: ${summary}`,
    missionId: mission.id,
    companyIds: mission.companyIds,
  });
  return { ...missionView(mission, true), receipt };
}
