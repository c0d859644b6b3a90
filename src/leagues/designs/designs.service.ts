import { randomUUID } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import { ArrayOverlap, LessThanOrEqual, Not } from 'typeorm';
import { type Design, designName } from '../../core/design';
import { figure } from '../../core/money';
import { definedIn } from '../../core/records';
import { Refusal, refuseFaults } from '../../core/refusal';
import { matchKey } from '../../core/words';
import { factionNamed, sellerKeys } from '../../companies/faction-points/factions.rules';
import { mapPage, type Page, paged } from '../../http/paging';
import type { Call } from '../../store/call';
import type { Command } from '../../store/command';
import { DesignEntity } from '../../store/entities';
import { Store } from '../../store/store';
import { designRow } from './design-row';
import { designFaults, UNSTATED } from './design.rules';
import {
  type DesignChangeDto,
  type DesignDto,
  type DesignQuery,
  designView,
  type NewDesignDto,
} from './designs.dto';

@Injectable()
export class DesignsService {
  constructor(private readonly store: Store) {}

  async search(call: Call, query: DesignQuery): Promise<Page<DesignDto>> {
    const { q = '', type, faction, maxCost, buyable } = query;
    const reader = this.store.reader(call);
    const rules = await reader.rules();
    const seller = faction === undefined ? undefined : factionNamed(rules, faction);
    const found = reader.list(DesignEntity, {
      type,
      cost: maxCost === undefined ? undefined : LessThanOrEqual(maxCost),
      listingKeys: seller && ArrayOverlap(sellerKeys(seller)),
    });
    for (const [index, word] of (matchKey(q).match(/\S+/g) ?? []).entries()) {
      found.andWhere(`strpos(row.searchText, :word${index}) > 0`, { [`word${index}`]: word });
    }
    if (buyable !== undefined) {
      const { bannedTech, bannedTypes } = rules.market;
      const banned = '(row.techBase = ANY(:bannedTech) OR row.type = ANY(:bannedTypes))';
      found.andWhere(`${banned} <> :buyable`, { bannedTech, bannedTypes, buyable });
    }
    return mapPage(await paged(found, 'key', query), (design) => designView(rules, design));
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
      const place = { id: randomUUID(), leagueId: command.leagueId };
      return keep(command, 'design_added', { ...UNSTATED, ...definedIn(given), ...place });
    });
  }

  change(call: Call, id: string, change: DesignChangeDto): Promise<DesignDto> {
    return this.store.write(call, async (command) => {
      const before = await command.get(DesignEntity, id);
      return keep(command, 'design_changed', { ...before, ...definedIn(change) });
    });
  }
}

async function keep(
  command: Command,
  kind: 'design_added' | 'design_changed',
  design: Design,
): Promise<DesignDto> {
  refuseFaults('invalid_request', designFaults(design));
  const row = designRow({ ...design, model: design.model === '' ? null : design.model });
  const twin = await command.list(DesignEntity, { key: row.key, id: Not(row.id) }).getOne();
  if (twin) {
    throw new Refusal('design_exists', `The catalog has the ${designName(twin)} as ${twin.id}`);
  }
  command.put(DesignEntity, row);
  await command.save({
    kind,
    summary: `The catalog lists the ${designName(row)} at ${figure(row.cost)}`,
  });
  return designView(await command.rules(), row);
}
