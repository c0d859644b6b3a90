import { Injectable } from '@nestjs/common';
import { type Page, pagedList, type PageQuery } from '../../http/paging';
import type { Call } from '../../store/call';
import { CompanyEntity, MemberEntity } from '../../store/entities';
import type { Reader } from '../../store/reader';
import { Store } from '../../store/store';
import { talliesOf } from './standings.queries';
import { type LeagueResults, netWorthOf, type Standing, standingsOf } from './standings.rules';

@Injectable()
export class StandingsService {
  constructor(private readonly store: Store) {}

  async list(call: Call, page: PageQuery): Promise<Page<Standing>> {
    return pagedList(await this.table(call), page);
  }

  /** The whole table, best first. */
  async table(call: Call): Promise<Standing[]> {
    return standingsOf(await this.store.read(call, loadResults));
  }
}

async function loadResults(reader: Reader): Promise<LeagueResults> {
  const companies = await reader.all(CompanyEntity);
  const active = companies.filter(({ status }) => status === 'active');
  const books = await reader.booksOfAll(active.map(({ id }) => id));
  return {
    members: await reader.all(MemberEntity),
    companies,
    tallies: await talliesOf(reader),
    netWorths: new Map(books.map((each) => [each.company.id, netWorthOf(each)])),
    pointsFor: (await reader.rules()).standings,
  };
}
