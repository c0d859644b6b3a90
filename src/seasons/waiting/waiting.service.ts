import { Injectable } from '@nestjs/common';
import { In } from 'typeorm';
import type { Books } from '../../core/books';
import { LIVE_DEAL_STATUSES } from '../../core/deal';
import { UNCONFIRMED_STATES } from '../../core/mission';
import { type Page, pagedList } from '../../http/paging';
import type { Call } from '../../store/call';
import { CompanyEntity, DealEntity, MissionEntity } from '../../store/entities';
import type { Reader } from '../../store/reader';
import { Store } from '../../store/store';
import type { WaitingQuery } from './waiting.dto';
import {
  captiveTasks,
  companyTasks,
  dealTask,
  missionTasks,
  type Task,
  withWaitingOpponents,
} from './waiting.rules';

@Injectable()
export class WaitingService {
  constructor(private readonly store: Store) {}

  list(call: Call, query: WaitingQuery): Promise<Page<Task>> {
    const { actor } = call;
    const { scope = actor?.role === 'player' ? 'mine' : 'league' } = query;
    return this.store.read(call, async (reader) => {
      const companies = await activeBooks(reader);
      const tasks = await leagueTasks(reader, companies);
      return pagedList(scope === 'league' ? tasks : callersTasks(call, companies, tasks), query);
    });
  }
}

async function activeBooks(reader: Reader): Promise<Books[]> {
  const companies = await reader
    .list(CompanyEntity, { status: 'active' })
    .orderBy('row.seq')
    .getMany();
  return reader.booksOfAll(companies.map(({ id }) => id));
}

/** What must be done comes first. */
async function leagueTasks(reader: Reader, companies: Books[]): Promise<Task[]> {
  const missions = await reader
    .list(MissionEntity, { state: In(UNCONFIRMED_STATES) })
    .orderBy('row.seq')
    .getMany();
  const deals = await reader
    .list(DealEntity, { status: In(LIVE_DEAL_STATUSES) })
    .orderBy('row.seq')
    .getMany();
  const captives = companies.flatMap(({ captivesHeld, pilots }) => [
    ...captivesHeld,
    ...pilots.filter(({ status, captorId }) => status === 'captive' && captorId === null),
  ]);
  return withWaitingOpponents([
    ...missions.flatMap(missionTasks),
    ...companies.flatMap(companyTasks),
    ...deals.map(dealTask),
    ...captives.flatMap(captiveTasks),
  ]).sort((a, b) => Number(b.required) - Number(a.required));
}

function callersTasks({ actor }: Call, companies: Books[], tasks: Task[]): Task[] {
  if (!actor || actor.role === 'auditor') return [];
  const own = companies.find(({ company }) => company.ownerId === actor.id)?.company.id;
  if (own === undefined && actor.role === 'player') {
    const route = `POST /v1/leagues/${actor.leagueId}/companies`;
    return [
      {
        code: 'found_company',
        companyId: null,
        required: true,
        holdsUp: [],
        detail: 'Found a company',
        route,
      },
    ];
  }
  return tasks.filter(
    ({ companyId }) => companyId === own || (companyId === null && actor.role === 'organizer'),
  );
}
