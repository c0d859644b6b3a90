import type { Pilot } from '../../core/pilot';
import { distinct } from '../../core/records';
import { MissionEntity } from '../../store/entities';
import type { Reader } from '../../store/reader';

/** A guest has no id, so its name is given by the id of the game that it played. */
export async function guestsIn(
  reader: Reader,
  missionIds: readonly (string | null)[],
): Promise<Map<string, string>> {
  const missions = await reader.findByIds(MissionEntity, distinct(missionIds));
  return new Map(
    missions.flatMap(({ id, contracts }) =>
      contracts.flatMap(({ guest }) => (guest === null ? [] : [[id, guest] as const])),
    ),
  );
}

/** For each of these crews that a guest holds, the guest's name by the crew's id. */
export async function guestCaptorsOf(
  reader: Reader,
  crews: readonly Pilot[],
): Promise<Map<string, string>> {
  const held = crews.filter(({ status, captorId }) => status === 'captive' && captorId === null);
  const guests = await guestsIn(
    reader,
    held.map(({ captureMissionId }) => captureMissionId),
  );
  return new Map(held.map((crew) => [crew.id, guests.get(crew.captureMissionId ?? '') ?? '']));
}
