import { Deal } from '../../core/deal';
import { LeagueEvent } from '../../core/event';
import { Mission } from '../../core/mission';
import { distinct } from '../../core/records';
import { Rulebook } from '../../core/rulebook';
import { eventsAbout } from '../../salvage/stories/story.queries';
import { StandingEvent } from '../../salvage/stories/story.rules';
import {
  DealEntity,
  EntryEntity,
  EventEntity,
  MissionEntity,
  PilotEntity,
  UnitEntity,
  WashupEntity,
} from '../../store/entities';
import type { Reader } from '../../store/reader';
import { stands } from '../../store/stands';
import { withFreeRepairs } from './free-repairs.queries';
import { type Booking, GameLog, wrecksMadeBy } from './game-log.rules';

/** A game's confirmation, and then its amendments. */
export function rulingsOn(reader: Reader, missionId: string): Promise<LeagueEvent[]> {
  const where = `WHERE league_id = $1 AND mission_id = $2
    AND kind IN ('mission_confirmed', 'mission_amended') AND ${stands('events.id')} ORDER BY seq`;
  return reader.select(EventEntity, where, [reader.leagueId, missionId]);
}

/** Loads the log of one game and of everything that has happened to its units and crews since. */
export async function loadGameLog(reader: Reader, mission: Mission): Promise<GameLog> {
  const rulings = await rulingsOn(reader, mission.id);
  const force = mission.contracts.flatMap((contract) => contract.force);
  const units = await reader.findByIds(UnitEntity, [
    ...force.map(({ unitId }) => unitId),
    ...wrecksMadeBy(rulings).map(({ id }) => id),
  ]);
  const pilots = await reader.findByIds(
    PilotEntity,
    force.map(({ pilotId }) => pilotId),
  );
  const subjectIds = [...units, ...pilots].map(({ id }) => id);
  const events = await eventsAbout(reader, { subjectIds, game: mission, fromSeq: rulings[0]?.seq });
  const entries = await entriesOfGame(reader, mission.id, companiesIn(mission, events), subjectIds);
  const missions = await gamesWith(
    reader,
    distinct(events.map(({ missionId }) => missionId)),
    subjectIds,
  );
  const washupIds = missions.flatMap(({ contracts }) => contracts.map(({ washupId }) => washupId));
  const log = new GameLog({
    events,
    entries,
    missions,
    units,
    pilots,
    washups: await reader.findByIds(WashupEntity, distinct(washupIds)),
    deals: await settledDealsNaming(reader, subjectIds),
    rulebooks: await rulebooksOf(reader, [...missions, ...entries]),
  });
  return withFreeRepairs(reader, log, [mission.id]);
}

/** The game's companies, then any other that has had one of its units or crews since. */
export function companiesIn(mission: Mission, events: readonly StandingEvent[]): string[] {
  const effects = events.flatMap((event) => event.effects);
  const holderIds = effects.map(({ after }) => after?.companyId as string | null | undefined);
  return distinct([...mission.companyIds, ...holderIds]);
}

export async function rulebooksOf(
  reader: Reader,
  rows: readonly { rulebookVersion: number | null }[],
): Promise<Map<number, Rulebook>> {
  const rulebooks = new Map<number, Rulebook>();
  for (const version of distinct(rows.map(({ rulebookVersion }) => rulebookVersion))) {
    rulebooks.set(version, await reader.rules(version));
  }
  return rulebooks;
}

/** The game's own entries, its units' and crews', and all faction points, in the order of the log. */
function entriesOfGame(
  reader: Reader,
  missionId: string,
  companyIds: readonly string[],
  subjectIds: readonly string[],
): Promise<Booking[]> {
  const where = `WHERE company_id = ANY($2) AND ${stands('event_id')}
    AND (mission_id = $3 OR asset = 'faction_points'
      OR (category NOT IN ('maintenance', 'salary') AND ARRAY[unit_id, pilot_id] && $4))
    ORDER BY (SELECT seq FROM events WHERE id = event_id), company_id, seq`;
  return reader.select(EntryEntity, where, [reader.leagueId, companyIds, missionId, subjectIds]);
}

/** Of some games, those in which any of these units and crews was signed. */
function gamesWith(
  reader: Reader,
  missionIds: readonly string[],
  subjectIds: readonly string[],
): Promise<Mission[]> {
  const where = `WHERE id = ANY($1) AND EXISTS (
    SELECT FROM json_array_elements(contracts) contract, json_array_elements(contract -> 'force') signed
    WHERE ARRAY[signed ->> 'unitId', signed ->> 'pilotId'] && $2)`;
  return reader.select(MissionEntity, where, [missionIds, subjectIds]);
}

function settledDealsNaming(reader: Reader, subjectIds: readonly string[]): Promise<Deal[]> {
  const where =
    "WHERE league_id = $1 AND status = 'settled' AND ARRAY[pilot_id, unit_id] && $2 ORDER BY seq";
  return reader.select(DealEntity, where, [reader.leagueId, subjectIds]);
}
