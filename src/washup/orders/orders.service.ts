import { Injectable } from '@nestjs/common';
import type { RosterDto } from '../../companies/companies.dto';
import { rosterView } from '../../companies/company.view';
import { invalid } from '../../core/refusal';
import { andList, counted } from '../../core/words';
import type { Call } from '../../store/call';
import type { WithReceipt } from '../../store/receipt';
import { Store } from '../../store/store';
import type { OrdersDto } from '../choices.dto';
import { lookupsFor } from '../settlement';
import { placeOrders } from '../washup.rules';

const DEEDS: Record<keyof OrdersDto, [verb: string, noun: string]> = {
  repair: ['repaired', 'unit'],
  sell: ['sold', 'unit'],
  buy: ['bought', 'unit'],
  upgrade: ['upgraded', 'mech'],
  train: ['trained', 'skill'],
  recruit: ['recruited', 'crew'],
  assign: ['seated', 'crew'],
};

@Injectable()
export class OrdersService {
  constructor(private readonly store: Store) {}

  place(call: Call, companyId: string, orders: OrdersDto): Promise<WithReceipt<RosterDto>> {
    const deeds = Object.entries(DEEDS).flatMap(([list, [verb, noun]]) => {
      const count = orders[list as keyof OrdersDto]?.length;
      return count ? `${verb} ${counted(count, noun)}` : [];
    });
    if (deeds.length === 0) {
      throw invalid('', `The orders are empty. They may list ${andList(Object.keys(DEEDS))}`);
    }
    return this.store.write(call, async (command) => {
      const before = await command.activeBooks(companyId);
      const books = placeOrders(before, orders, await lookupsFor(command, companyId, orders));
      const receipt = await command.saveAction(books, 'orders_placed', andList(deeds));
      return { ...rosterView(books), receipt };
    });
  }
}
