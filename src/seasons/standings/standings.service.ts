import { Injectable } from '@nestjs/common';
import { type Page, pagedList, type PageQuery } from '../../http/paging';
import type { Call } from '../../store/call';
import { CompanyEntity, MemberEntity } from '../../store/entities';
import type { Reader } from '../../store/reader';
import { Store } from '../../store/store';
import { netWorthOf, type Season, type Standing, standingsOf, type Tally } from './standings.rules';

/** Read from the reports as they stand, so that an amendment counts at once. */
const TALLIES = `
  SELECT contract ->> 'companyId' AS "companyId", result ->> 'outcome' AS outcome,
    count(*)::integer AS games
  FROM missions,
    LATERAL (VALUES (attacker, report -> 'attacker'), (defender, report -> 'defender'))
      AS side (contract, result)
  WHERE league_id = $1 AND state = 'confirmed' AND contract ->> 'companyId' IS NOT NULL
  GROUP BY 1, 2`;

@Injectable()
export class StandingsService {
  constructor(private readonly store: Store) {}

  async list(call: Call, page: PageQuery): Promise<Page<Standing>> {
    return pagedList(await this.table(call), page);
  }

  /** The whole table, best first. */
  async table(call: Call): Promise<Standing[]> {
    return standingsOf(await this.store.read(call, loadSeason));
  }
}

async function loadSeason(reader: Reader): Promise<Season> {
  const inLeague = 'WHERE league_id = $1 ORDER BY seq';
  const companies = await reader.select(CompanyEntity, inLeague, [reader.leagueId]);
  const active = companies.filter(({ status }) => status === 'active');
  const books = await reader.booksOfAll(active.map(({ id }) => id));
  return {
    members: await reader.select(MemberEntity, inLeague, [reader.leagueId]),
    companies,
    tallies: await reader.manager.query<Tally[]>(TALLIES, [reader.leagueId]),
    netWorths: new Map(books.map((each) => [each.company.id, netWorthOf(each)])),
    pointsFor: (await reader.rules()).standings,
  };
}
