import { type Books, byId } from '../../core/books';
import type { Company } from '../../core/company';
import type { Mission } from '../../core/mission';
import { distinct, groupBy } from '../../core/records';
import type { Washup } from '../../core/washup';
import { guestsIn } from '../../salvage/captives/guests.queries';
import { MissionEntity, RoundEntity, WashupEntity } from '../../store/entities';
import { Reader } from '../../store/reader';
import { liveDealsNaming } from '../../store/side-effects';
import { salvageLostBy } from '../../washup/washup.queries';
import { crewTasks, washupTask, withWaitingOpponents } from './company-tasks.rules';
import { buyBackTasks, captiveTasks, dealTask } from './deal-tasks.rules';
import { type Game, gameTasks, scenarioTasks } from './game-tasks.rules';
import { completeTask, type Task, type TaskDraft } from './task.rules';
import {
  activeScenarios,
  captivesOf,
  crewsWithPossibleTasks,
  namesOfAny,
  unconfirmedGamesOf,
} from './waiting.queries';

/** Whose tasks to load. The result may include other people's tasks too. */
export interface TaskScope {
  /** The companies whose games, deals and captives are checked. */
  parties: readonly Company[];
  /** The companies whose wash-ups, crews and lost units are checked. */
  rosters: readonly Company[];
  /** Limits scenario tasks to this member. */
  memberId?: string;
}

/** Reads only open items, never a company's whole books. Required tasks come first. */
export async function loadTasks(
  reader: Reader,
  { parties, rosters, memberId }: TaskScope,
  known: readonly TaskDraft[] = [],
): Promise<Task[]> {
  const [partyIds, rosterIds] = [parties.map(({ id }) => id), rosters.map(({ id }) => id)];
  const pending = await unconfirmedGamesOf(reader, partyIds);
  const washups = await reader.findByIds(
    WashupEntity,
    distinct(rosters.map(({ openWashupId }) => openWashupId)),
  );
  const deals = await liveDealsNaming(reader, partyIds);
  const captives = await captivesOf(reader, partyIds);
  const salvage = await salvageLostBy(reader, rosterIds);
  const scenarios = await activeScenarios(reader, memberId);
  const settling = await reader.findByIds(
    MissionEntity,
    distinct(washups.map(({ missionId }) => missionId)),
  );
  const missions = [...pending, ...settling];
  const crews = await loadCrews(reader, rosters, washups);
  const rounds = await reader.findByIds(
    RoundEntity,
    distinct(missions.map(({ roundId }) => roundId)),
  );
  const named = await namesOfAny(
    reader,
    distinct([
      memberId,
      ...parties.flatMap(({ id, ownerId }) => [id, ownerId]),
      ...missions.flatMap(({ companyIds }) => companyIds),
      ...deals.flatMap((deal) => [deal.payerId, deal.payeeId, deal.pilotId, deal.unitId]),
      ...captives.flatMap(({ companyId, captorId }) => [companyId, captorId]),
      ...salvage.map(({ companyId }) => companyId),
      ...scenarios.flatMap(({ memberIds }) => memberIds),
    ]),
  );
  const atHand = [...captives, ...salvage, ...crews.flatMap(({ pilots }) => pilots)];
  const guests = await guestsIn(
    reader,
    captives.map(({ captorId, captureMissionId }) => (captorId === null ? captureMissionId : null)),
  );
  const names = new Map([
    ...named,
    ...guests,
    ...atHand.map(({ id, name }) => [id, name] as const),
  ]);
  const gameOf = (mission: Mission): Game => ({
    mission,
    round: rounds.find(({ id }) => id === mission.roundId),
  });
  const drafts = withWaitingOpponents([
    ...known,
    ...pending.flatMap((mission) => gameTasks(gameOf(mission), names)),
    ...crews.flatMap((books) => {
      const { washup } = books;
      const unsettled =
        washup && washupTask(washup, gameOf(byId(settling, washup.missionId)), names);
      return distinct([unsettled, ...crewTasks(books)]);
    }),
    ...scenarios.flatMap((scenario) => scenarioTasks(scenario, parties, names)),
    ...deals.map((deal) => dealTask(deal, names)),
    ...captives.flatMap((pilot) => captiveTasks(pilot, names)),
    ...salvage.flatMap((unit) => buyBackTasks(unit, deals, names)),
  ]);
  const owners = new Map(parties.map(({ id, ownerId }) => [id, ownerId]));
  return drafts
    .map((draft) => completeTask(draft, names, owners))
    .sort((a, b) => Number(b.required) - Number(a.required));
}

/** Builds partial books that hold only the open wash-up and the crews that could have a task. */
async function loadCrews(
  reader: Reader,
  companies: readonly Company[],
  washups: readonly Washup[],
): Promise<Books[]> {
  const league = await reader.league();
  const pilots = await crewsWithPossibleTasks(
    reader,
    companies.map(({ id }) => id),
  );
  const crews = groupBy(pilots, ({ companyId }) => companyId);
  const all: Books[] = [];
  for (const company of companies) {
    const washup = washups.find(({ id }) => id === company.openWashupId) ?? null;
    const { rulebookVersion } = washup ?? league;
    all.push({
      company,
      washup,
      pilots: crews.get(company.id) ?? [],
      rulebookVersion,
      rules: await reader.rules(rulebookVersion),
      units: [],
      factionPoints: [],
      captivesHeld: [],
      movements: [],
    });
  }
  return all;
}
