import { Injectable } from '@nestjs/common';
import { stringify } from 'csv-stringify/sync';
import type { NetWorth, Round, Season } from '../../core/season';
import { type Download, SPREADSHEET_CSV } from '../../http/downloads';
import { type Page, pagedList } from '../../http/paging';
import type { Call } from '../../store/call';
import { EventEntity, SeasonEntity } from '../../store/entities';
import { Reader } from '../../store/reader';
import { Store } from '../../store/store';
import { roundsOf } from '../rounds/rounds.queries';
import { type Progress, progressOf, type Step } from './progress.rules';
import { StandingsCache } from './standings.cache';
import { StandingsQuery } from './standings.dto';
import { talliesOf } from './standings.queries';
import { netWorthsOf, type Standing, standingsAt, standingsOf } from './standings.rules';

/** Each round costs a query over the season's games. */
export const MOST_ROUNDS_CHARTED = 20;

const CSV_COLUMNS = {
  rank: 'rank',
  memberName: 'player',
  companyName: 'company',
  games: 'games',
  successes: 'successes',
  draws: 'draws',
  failures: 'failures',
  byes: 'byes',
  points: 'points',
  treasury: 'treasury',
  netWorth: 'net_worth',
  folds: 'folds',
  forfeitWins: 'forfeit_wins',
  adjustedPoints: 'adjusted_points',
} satisfies Partial<Record<keyof Standing, string>>;

@Injectable()
export class StandingsService {
  constructor(
    private readonly store: Store,
    private readonly cache: StandingsCache,
  ) {}

  list(call: Call, query: StandingsQuery): Promise<Page<Standing>> {
    return this.store.read(call, async (reader) =>
      pagedList(await this.table(reader, await seasonNamed(reader, query.seasonId)), query),
    );
  }

  export(call: Call, seasonId?: string): Promise<Download> {
    return this.store.read(call, async (reader) => {
      const season = await seasonNamed(reader, seasonId);
      const options = { ...SPREADSHEET_CSV, header: true, columns: CSV_COLUMNS };
      return {
        title: `${(await reader.league()).name} ${season?.name ?? ''} standings`,
        extension: 'csv',
        mediaType: 'text/csv',
        content: stringify(await this.table(reader, season), options),
      };
    });
  }

  progress(call: Call, seasonId: string): Promise<Progress> {
    return this.store.read(call, async (reader) => {
      const season = await reader.get(SeasonEntity, seasonId);
      const followers = (await roundsOf(reader, seasonId)).filter(({ number }) => number > 1);
      const steps: Step[] = [{ label: 'Start', table: [] }];
      for (const next of followers.slice(-MOST_ROUNDS_CHARTED)) {
        const table = await this.tableBefore(reader, season, next);
        steps.push({ label: `Round ${next.number - 1}`, table });
      }
      const label = season.closedAt === null ? 'Now' : 'End';
      return progressOf([...steps, { label, table: await this.table(reader, season) }]);
    });
  }

  /** The whole table of one season, or of all together, best first. */
  async table(reader: Reader, season?: Season): Promise<Standing[]> {
    return standingsOf(await this.cache.results(reader), season);
  }

  /** A season's table as it was when one of its rounds began, with the results as since corrected. */
  async tableBefore(
    reader: Reader,
    season: Season,
    { seq, netWorths }: Round,
  ): Promise<Standing[]> {
    const results = await this.cache.results(reader);
    const tallies = await talliesOf(
      reader,
      results.companies.map(({ id }) => id),
      seq,
    );
    const companies = results.companies.map((each) => ({
      ...each,
      tallies: tallies.get(each.id) ?? [],
    }));
    const { recordedAt: at } = await reader.list(EventEntity, { seq }).getOneOrFail();
    return standingsAt({ ...results, companies }, season, { seq, at, netWorths });
  }

  async netWorths(reader: Reader): Promise<NetWorth[]> {
    return netWorthsOf((await this.cache.results(reader)).companies);
  }
}

async function seasonNamed(reader: Reader, seasonId?: string): Promise<Season | undefined> {
  return seasonId === undefined ? undefined : reader.get(SeasonEntity, seasonId);
}
