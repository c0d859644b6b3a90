import { randomUUID } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import {
  assertActive,
  type Books,
  byId,
  rosterUnit,
  rosterUnits,
  withUnit,
} from '../../core/books';
import type { EventKind } from '../../core/event';
import { Refusal } from '../../core/refusal';
import { mapPage, type Page, paged } from '../../http/paging';
import type { Call } from '../../store/call';
import type { Command } from '../../store/command';
import { DesignEntity, UnitEntity } from '../../store/entities';
import { loadLookups } from '../../store/load-lookups';
import type { WithReceipt } from '../../store/receipt';
import { Store } from '../../store/store';
import { type LabelChange, labelNews, retagged } from '../labels.rules';
import { buyUnit, type Purchase, sellUnit } from './market.rules';
import { type BasketQuote, quoteBasket } from './quote.rules';
import { repairUnit } from './repair.rules';
import { unitView, unitViewer } from './unit.view';
import type { UnitDto, UnitQuery } from './units.dto';
import { upgradeUnit } from './upgrade.rules';

type Answer = Promise<WithReceipt<UnitDto>>;

@Injectable()
export class UnitsService {
  constructor(private readonly store: Store) {}

  list(call: Call, companyId: string, query: UnitQuery): Promise<Page<UnitDto>> {
    return this.store.read(call, async (reader) => {
      const books = await reader.books(companyId);
      const found = reader.list(UnitEntity, { companyId, status: query.status ?? 'owned' });
      return mapPage(await paged(found, 'position', query), unitViewer(books));
    });
  }

  get(call: Call, id: string): Promise<UnitDto> {
    return this.store.read(call, async (reader) => {
      const unit = await reader.get(UnitEntity, id);
      // Value a wreck under its salvor's rulebook, since that decides what the salvor is paid.
      const quotedFor = unit.salvorId ?? unit.companyId;
      if (quotedFor === null) return unitView(await reader.rules(), unit);
      return unitViewer(await reader.books(quotedFor))(unit);
    });
  }

  quote(call: Call, companyId: string, purchases: Purchase[]): Promise<BasketQuote> {
    return this.store.read(call, async (reader) => {
      const books = await reader.books(companyId);
      assertActive(books);
      const designIds = purchases.map(({ designId }) => designId);
      return quoteBasket(books, purchases, await reader.findByIds(DesignEntity, designIds));
    });
  }

  buy(call: Call, companyId: string, purchase: Purchase): Answer {
    return this.store.write(call, async (command) => {
      const books = await command.activeBooks(companyId);
      const lookups = await loadLookups(command, companyId, [purchase]);
      const id = purchase.id ?? randomUUID();
      const bought = buyUnit(books, { ...purchase, id }, lookups);
      return saveUnit(command, bought, id, 'unit_bought', 'bought');
    });
  }

  repair(call: Call, id: string, troopers?: number): Answer {
    return this.act(call, id, 'unit_repaired', 'repaired', (books) =>
      repairUnit(books, id, troopers),
    );
  }

  sell(call: Call, id: string): Answer {
    return this.act(call, id, 'unit_sold', 'sold', (books) => sellUnit(books, id));
  }

  upgrade(call: Call, unitId: string, designId: string): Answer {
    return this.act(call, unitId, 'unit_upgraded', 'upgraded', async (books, command) =>
      upgradeUnit(books, { unitId, designId }, await command.findByIds(DesignEntity, [designId])),
    );
  }

  relabel(call: Call, id: string, change: LabelChange): Answer {
    return this.store.write(call, async (command) => {
      const before = await booksWith(command, id);
      const old = rosterUnit(before, id);
      const labels = retagged(rosterUnits(before), old, change);
      const books = withUnit(before, id, labels);
      const news = labelNews(old, change, ['unit_renamed', `renamed a unit ${labels.name}`]);
      const receipt = await command.saveAction(books, ...news);
      return { ...unitViewer(books)(byId(books.units, id)), receipt };
    });
  }

  private act(
    call: Call,
    id: string,
    kind: EventKind,
    verb: string,
    rule: (books: Books, command: Command) => Books | Promise<Books>,
  ): Answer {
    return this.store.write(call, async (command) => {
      const books = await booksWith(command, id);
      return saveUnit(command, await rule(books, command), id, kind, verb);
    });
  }
}

async function booksWith(command: Command, unitId: string): Promise<Books> {
  const { companyId, name } = await command.get(UnitEntity, unitId);
  if (companyId === null) throw new Refusal('not_on_roster', `${name} is on nobody's roster`);
  return command.activeBooks(companyId);
}

async function saveUnit(
  command: Command,
  books: Books,
  id: string,
  kind: EventKind,
  verb: string,
): Answer {
  const unit = unitViewer(books)(byId(books.units, id));
  return { ...unit, receipt: await command.saveAction(books, kind, `${verb} ${unit.name}`) };
}
