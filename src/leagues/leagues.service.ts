import { Injectable } from '@nestjs/common';
import { DataSource } from 'typeorm';
import { definedIn } from '../core/records';
import { DEFAULT_RULEBOOK } from '../core/rulebook';
import { mapPage, type Page, paged, type PageQuery } from '../http/paging';
import { enrol } from './members/enrol';
import type { Call } from '../store/call';
import { LeagueEntity } from '../store/entities';
import { Store } from '../store/store';
import {
  type CreatedLeagueDto,
  type LeagueChangeDto,
  type LeagueDto,
  leagueView,
  type NewLeagueDto,
} from './leagues.dto';

@Injectable()
export class LeaguesService {
  constructor(
    private readonly store: Store,
    private readonly dataSource: DataSource,
  ) {}

  create(call: Call, given: NewLeagueDto): Promise<CreatedLeagueDto> {
    const { name, organizerName } = given;
    return this.store.createLeague(
      call,
      { name, public: given.public ?? false },
      async (command) => {
        command.adoptRules(DEFAULT_RULEBOOK);
        const organizer = enrol(command, { name: organizerName, role: 'organizer' });
        const summary = `${name} was created, with ${organizerName} as organizer`;
        command.save({ kind: 'league_created', summary });
        return { ...leagueView(await command.league()), organizer };
      },
    );
  }

  async list(page: PageQuery): Promise<Page<LeagueDto>> {
    const leagues = this.dataSource.createQueryBuilder(LeagueEntity, 'row');
    return mapPage(await paged(leagues, 'seq', page), leagueView);
  }

  async get(call: Call): Promise<LeagueDto> {
    return leagueView(await this.store.reader(call).league());
  }

  change(call: Call, change: LeagueChangeDto): Promise<LeagueDto> {
    return this.store.write(call, (command) => {
      const league = command.changeLeague(definedIn(change));
      const summary = `The league is now ${league.name}, and ${league.public ? 'public' : 'private'}`;
      command.save({ kind: 'league_changed', summary });
      return leagueView(league);
    });
  }
}
