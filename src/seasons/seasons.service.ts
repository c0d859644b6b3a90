import { randomUUID } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import { type Books, latestOf } from '../core/books';
import type { Company } from '../core/company';
import { mention } from '../core/mentions';
import type { Season } from '../core/season';
import { andList } from '../core/words';
import { mapPage, type OrderedPageQuery, type Page, paged } from '../http/paging';
import { windUp } from '../missions/folding/folding.service';
import { callOff } from '../missions/mission-command';
import { pendingMissions } from '../missions/missions.queries';
import type { Call } from '../store/call';
import { Command } from '../store/command';
import { CompanyEntity, SeasonEntity } from '../store/entities';
import type { WithReceipt } from '../store/receipt';
import { Store } from '../store/store';
import { assertSeasonOver, exchangeCaptives } from './closing.rules';
import { HonoursDto } from './honours/honours.dto';
import { honoursOf } from './honours/honours.queries';
import { NewSeasonDto, SeasonDto } from './seasons.dto';
import type { Standing } from './standings/standings.rules';
import { StandingsService } from './standings/standings.service';

@Injectable()
export class SeasonsService {
  constructor(
    private readonly store: Store,
    private readonly standings: StandingsService,
  ) {}

  async list(call: Call, page: OrderedPageQuery): Promise<Page<SeasonDto>> {
    const seasons = this.store.reader(call).list(SeasonEntity);
    return mapPage(await paged(seasons, 'number', page), seasonView);
  }

  async get(call: Call, id: string): Promise<SeasonDto> {
    return seasonView(await this.store.reader(call).get(SeasonEntity, id));
  }

  honours(call: Call, id: string): Promise<HonoursDto> {
    return this.store.read(call, (reader) => honoursOf(reader, id.toLowerCase()));
  }

  rename(call: Call, id: string, name: string): Promise<WithReceipt<SeasonDto>> {
    return this.store.write(call, async (command) => {
      const before = await command.get(SeasonEntity, id);
      const season = { ...before, name };
      command.put(SeasonEntity, season);
      const summary = `${before.name} was renamed ${name}`;
      const receipt = await command.save({ kind: 'season_renamed', summary });
      return { ...seasonView(season), receipt };
    });
  }

  start(call: Call, { name, carryOver }: NewSeasonDto): Promise<WithReceipt<SeasonDto>> {
    return this.store.write(call, async (command) => {
      const { leagueId, now } = command;
      const closing = await command.get(SeasonEntity, (await command.league()).seasonId);
      const companies = await command.all(CompanyEntity);
      const proposals = await pendingMissions(command);
      assertSeasonOver(proposals, companies);

      const winners = winnersOf(await this.standings.table(command, closing));
      const netWorths = await this.standings.netWorths(command);
      command.put(SeasonEntity, { ...closing, closedAt: now, netWorths });
      const season: Season = {
        id: randomUUID(),
        leagueId,
        number: closing.number + 1,
        name,
        startedAt: now,
        closedAt: null,
        netWorths: [],
      };
      command.put(SeasonEntity, season);
      command.changeLeague({ seasonId: season.id });

      const retired = carryOver === 'none' ? await retireAll(command, companies) : [];
      const { books: released } = await callOff(command, proposals, `${closing.name} closed`);
      const ending = carryOver === 'none' ? ', and every company retired' : '';
      const receipt = await command.save({
        kind: 'season_started',
        summary: `${closing.name} closed${winners}${ending}; ${name} began`,
        books: latestOf(released, retired),
      });
      return { ...seasonView(season), receipt };
    });
  }
}

function winnersOf(table: readonly Standing[]): string {
  const names = table
    .filter(({ rank, points }) => rank === 1 && points > 0)
    .map(({ companyName, memberId }) => companyName ?? mention(memberId));
  return names.length > 0 ? `, won by ${andList(names)}` : '';
}

function seasonView({ netWorths, ...season }: Season): SeasonDto {
  return { ...season, status: season.closedAt === null ? 'open' : 'closed' };
}

/**
 * Releases captives first; otherwise a crew's fate would depend on which company was wound up
 * first.
 */
async function retireAll(command: Command, companies: readonly Company[]): Promise<Books[]> {
  const active = companies.filter(({ status }) => status === 'active').map(({ id }) => id);
  let all = exchangeCaptives(await command.booksOfAll(active));
  for (const id of active) {
    const own = all.find(({ company }) => company.id === id);
    if (own) all = latestOf(all, await windUp(command, own, 'retired', all));
  }
  return all;
}
