import { randomUUID } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import { In } from 'typeorm';
import { type Books, rosterPilot, rosterPilots, withPilot } from '../../core/books';
import type { EventKind } from '../../core/event';
import { ROSTER_STATUSES, type Skill } from '../../core/pilot';
import { mapPage, type Page, paged } from '../../http/paging';
import type { Call } from '../../store/call';
import type { Command } from '../../store/command';
import { PilotEntity } from '../../store/entities';
import { loadLookups } from '../../store/load-lookups';
import type { WithReceipt } from '../../store/receipt';
import { Store } from '../../store/store';
import { type LabelChange, labelNews, retagged } from '../labels.rules';
import { hire, promote, type Recruit } from './crews.rules';
import { pilotIn, pilotView } from './pilot.view';
import type { PilotDto, PilotQuery } from './pilots.dto';
import { train } from './training.rules';

type Answer = Promise<WithReceipt<PilotDto>>;

@Injectable()
export class PilotsService {
  constructor(private readonly store: Store) {}

  list(call: Call, companyId: string, query: PilotQuery): Promise<Page<PilotDto>> {
    return this.store.read(call, async (reader) => {
      const books = await reader.books(companyId);
      const found = reader.list(PilotEntity, {
        companyId,
        status: query.status ?? In(ROSTER_STATUSES),
      });
      return mapPage(await paged(found, 'position', query), (pilot) => pilotView(books, pilot));
    });
  }

  get(call: Call, id: string): Promise<PilotDto> {
    return this.store.read(call, async (reader) => {
      const pilot = await reader.get(PilotEntity, id);
      return pilotView(await reader.books(pilot.companyId), pilot);
    });
  }

  recruit(call: Call, companyId: string, recruit: Recruit): Answer {
    return this.store.write(call, async (command) => {
      const books = await command.activeBooks(companyId);
      const lookups = await loadLookups(command, companyId, [recruit]);
      const id = recruit.id ?? randomUUID();
      const hired = hire(books, { ...recruit, id }, lookups);
      return savePilot(command, hired, id, 'pilot_recruited', `recruited ${recruit.name}`);
    });
  }

  train(call: Call, pilotId: string, skill: Skill): Answer {
    return this.act(
      call,
      pilotId,
      'pilot_trained',
      (name) => `trained ${name} in ${skill}`,
      (books) => train(books, { pilotId, skill }),
    );
  }

  promote(call: Call, id: string): Answer {
    return this.act(
      call,
      id,
      'pilot_promoted',
      (name) => `made ${name} its commander`,
      (books) => promote(books, id),
    );
  }

  relabel(call: Call, id: string, change: LabelChange): Answer {
    return this.store.write(call, async (command) => {
      const books = await command.activeBooks((await command.get(PilotEntity, id)).companyId);
      const old = rosterPilot(books, id);
      const labels = retagged(rosterPilots(books), old, change);
      const news = labelNews(old, change, [
        'pilot_renamed',
        `renamed ${old.name} to ${labels.name}`,
      ]);
      return savePilot(command, withPilot(books, id, labels), id, ...news);
    });
  }

  private act(
    call: Call,
    id: string,
    kind: EventKind,
    tell: (name: string) => string,
    rule: (books: Books) => Books,
  ): Answer {
    return this.store.write(call, async (command) => {
      const { companyId, name } = await command.get(PilotEntity, id);
      const books = await command.activeBooks(companyId);
      return savePilot(command, rule(books), id, kind, tell(name));
    });
  }
}

async function savePilot(
  command: Command,
  books: Books,
  id: string,
  kind: EventKind,
  did: string,
): Answer {
  return { ...pilotIn(books, id), receipt: await command.saveAction(books, kind, did) };
}
