import { randomUUID } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import { quoteFor } from '../../companies/units/quote.rules';
import { type Design, designName } from '../../core/design';
import { figure } from '../../core/money';
import { definedIn } from '../../core/records';
import { Refusal, refuseFaults } from '../../core/refusal';
import { andList } from '../../core/words';
import { DEFAULT_LIMIT, mapPage, type Page, paged, pagedList } from '../../http/paging';
import type { Call } from '../../store/call';
import type { Command } from '../../store/command';
import { DesignEntity } from '../../store/entities';
import { Store } from '../../store/store';
import { designRow } from './design-row';
import { designFaults, UNSTATED } from './design.rules';
import {
  type AddedDesignsDto,
  type DesignChangeDto,
  type DesignDto,
  type DesignQuery,
  designView,
  type NewDesignDto,
} from './designs.dto';
import { designsByFigure, designsMatching, twinOf } from './designs.queries';
import { cursorAfter, figureOrder } from './figure-order';

@Injectable()
export class DesignsService {
  constructor(private readonly store: Store) {}

  async search(call: Call, query: DesignQuery): Promise<Page<DesignDto>> {
    const { companyId, sort = 'name', limit = DEFAULT_LIMIT } = query;
    const reader = this.store.reader(call);
    const books = companyId === undefined ? null : await reader.books(companyId);
    // A company in a wash-up shops under that wash-up's rulebook.
    const rules = books?.rules ?? (await reader.rules());
    const found = designsMatching(reader, rules, query);
    const view = (design: Design): DesignDto => ({
      ...designView(rules, design),
      ...(books && quoteFor(books, design)),
    });
    if (sort === 'name') return mapPage(await paged(found, 'key', query), view);

    const order = figureOrder(sort, query);
    const rows = await designsByFigure(found, order, limit + 1);
    const { items } = mapPage(pagedList(rows, { limit }), view);
    const last = items.at(-1);
    const hasMore = last !== undefined && items.length < rows.length;
    return { items, nextCursor: hasMore ? cursorAfter(order, last) : null };
  }

  async get(call: Call, id: string): Promise<DesignDto> {
    const reader = this.store.reader(call);
    return designView(await reader.rules(), await reader.get(DesignEntity, id));
  }

  add(call: Call, given: NewDesignDto): Promise<DesignDto> {
    return this.store.write(call, async (command) => {
      const { market } = await command.rules();
      if (!market.playersMayAddDesigns) {
        command.authority.actAsOrganizer('add designs in this league');
      }
      return saveDesign(command, 'design_added', newDesign(command, given));
    });
  }

  /**
   * Adds the designs that the catalog lacks. They come from the server itself, so they are not
   * validated.
   */
  addMissing(call: Call, given: readonly NewDesignDto[]): Promise<AddedDesignsDto> {
    return this.store.write(call, async (command) => {
      const rules = await command.rules();
      const added: Design[] = [];
      for (const design of given) {
        const row = designRow(newDesign(command, design));
        if (await twinOf(command, row)) continue;
        command.put(DesignEntity, row);
        added.push(row);
      }
      if (added.length > 0) {
        const summary = `The catalog lists the ${andList(added.map(designName))}`;
        await command.save({ kind: 'design_added', summary });
      }
      return { added: added.map((design) => designView(rules, design)) };
    });
  }

  change(call: Call, id: string, change: DesignChangeDto): Promise<DesignDto> {
    return this.store.write(call, async (command) => {
      const before = await command.get(DesignEntity, id);
      return saveDesign(command, 'design_changed', { ...before, ...definedIn(change) }, before.key);
    });
  }
}

function newDesign({ leagueId }: Command, given: NewDesignDto): Design {
  return { ...UNSTATED, ...definedIn(given), id: randomUUID(), leagueId };
}

async function saveDesign(
  command: Command,
  kind: 'design_added' | 'design_changed',
  design: Design,
  formerKey?: string,
): Promise<DesignDto> {
  refuseFaults('invalid_request', designFaults(design));
  const row = designRow({ ...design, model: design.model === '' ? null : design.model });
  // A catalog may hold twins from an earlier version, which must still take a new price or a ban.
  const twin = row.key === formerKey ? undefined : await twinOf(command, row);
  if (twin) {
    throw new Refusal('design_exists', `The catalog has the ${designName(twin)} already`);
  }
  command.put(DesignEntity, row);
  await command.save({
    kind,
    summary: `The catalog lists the ${designName(row)} at ${figure(row.cost)}${row.banned ? ', as banned' : ''}`,
  });
  return designView(await command.rules(), row);
}
