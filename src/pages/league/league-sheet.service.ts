import { Injectable } from '@nestjs/common';
import type { League } from '../../core/league';
import type { Mission } from '../../core/mission';
import type { Page } from '../../http/paging';
import type { Standing } from '../../seasons/standings/standings.rules';
import { StandingsService } from '../../seasons/standings/standings.service';
import type { Call } from '../../store/call';
import { MissionEntity } from '../../store/entities';
import { Store } from '../../store/store';
import type { Task } from '../../seasons/waiting/task.rules';
import { WaitingService } from '../../seasons/waiting/waiting.service';
import { companyNames } from '../company-names';
import type { CompanyNames } from '../layout/wording';

const RECENT_GAMES = 10;

export interface LeagueSheet {
  league: League;
  standings: Standing[];
  /** Confirmed, the latest first. */
  games: Mission[];
  waiting: Page<Task>;
  names: CompanyNames;
}

@Injectable()
export class LeagueSheetService {
  constructor(
    private readonly store: Store,
    private readonly standings: StandingsService,
    private readonly waiting: WaitingService,
  ) {}

  async load(call: Call): Promise<LeagueSheet> {
    const reader = this.store.reader(call);
    const games = reader.list(MissionEntity, { state: 'confirmed' }).orderBy('row.seq', 'DESC');
    return {
      league: await reader.league(),
      standings: await this.store.read(call, (snapshot) => this.standings.table(snapshot)),
      games: await games.limit(RECENT_GAMES).getMany(),
      waiting: await this.waiting.list(call, { scope: 'league' }),
      // Read last, so that it has every company that the others name.
      names: await companyNames(reader),
    };
  }
}
