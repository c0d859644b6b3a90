import { Injectable } from '@nestjs/common';
import { type Page, pagedList, type PageQuery } from '../../http/paging';
import type { Call } from '../../store/call';
import { Store } from '../../store/store';
import { type FactionPointsDto, factionPointsView } from './faction-points.dto';

@Injectable()
export class FactionPointsService {
  constructor(private readonly store: Store) {}

  async list(call: Call, companyId: string, page: PageQuery): Promise<Page<FactionPointsDto>> {
    return pagedList(factionPointsView(await this.store.reader(call).books(companyId)), page);
  }
}
