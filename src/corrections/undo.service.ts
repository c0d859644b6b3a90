import { Injectable } from '@nestjs/common';
import { In } from 'typeorm';
import type { CompanyDto } from '../companies/companies.dto';
import { companyView } from '../companies/company.view';
import type { Books } from '../core/books';
import type { Company } from '../core/company';
import { LIVE_DEAL_STATUSES } from '../core/deal';
import type { LeagueEvent } from '../core/event';
import { Refusal } from '../core/refusal';
import { eventView } from '../records/events/events.dto';
import type { Call } from '../store/call';
import type { Command } from '../store/command';
import {
  CompanyEntity,
  DealEntity,
  EventEntity,
  MissionEntity,
  WashupEntity,
} from '../store/entities';
import type { WithReceipt } from '../store/receipt';
import { Store } from '../store/store';
import type { UndoableDto } from './corrections.dto';
import { entriesMadeBy } from './corrections.queries';
import { restorable } from './restorable';
import { undo } from './undo.rules';
import { withDeparted } from './with-departed';

@Injectable()
export class UndoService {
  constructor(private readonly store: Store) {}

  async undoable(call: Call, companyId: string): Promise<UndoableDto> {
    const reader = this.store.reader(call);
    const { undoEventId } = await reader.get(CompanyEntity, companyId);
    return {
      event: undoEventId === null ? null : eventView(await reader.get(EventEntity, undoEventId)),
    };
  }

  undo(call: Call, eventId: string, reason?: string): Promise<WithReceipt<CompanyDto>> {
    return this.store.write(call, async (command) => {
      const event = await command.get(EventEntity, eventId);
      const company = await companyToUndo(command, event);
      const before = await booksTouchedBy(command, event, company.id);
      await assertMayReopen(command, event, before);
      await assertNotBuiltOn(command, event, company);
      const books = undo(
        before,
        await entriesMadeBy(command, company.id, [eventId]),
        event.effects.map(restorable),
      );
      const [mission] = await command.findByIds(
        MissionEntity,
        event.missionId === null ? [] : [event.missionId],
      );
      const receipt = await command.save({
        kind: 'event_undone',
        summary: `Undone: ${event.summary}`,
        books: [books],
        undoes: eventId,
        reason,
        missionId: event.missionId,
        opponentIds: mission?.companyIds,
      });
      return { ...companyView(books.company), receipt };
    });
  }
}

/** Every event that undo must stop at has cleared `undoEventId` for each company in it. */
async function companyToUndo(command: Command, event: LeagueEvent): Promise<Company> {
  const { authority } = command;
  if (!event.companyIds.some((id) => authority.owns(id))) {
    authority.actAsOrganizer("undo another's event");
  }
  const parties = await command.findByIds(CompanyEntity, event.companyIds);
  const company = parties.find(({ undoEventId }) => undoEventId === event.id);
  if (company) return company;
  const latest = parties.length === 1 ? parties[0]?.undoEventId : null;
  throw new Refusal(
    'cannot_undo',
    latest
      ? `Only the company's latest event can be undone, and that is ${latest}`
      : 'Undo takes back only what a company did by itself, once, and not past a signature, a ' +
          "confirmation, a deal, a captive's fate or a correction. An organizer can amend or adjust.",
  );
}

async function booksTouchedBy(
  command: Command,
  event: LeagueEvent,
  companyId: string,
): Promise<Books> {
  const books = await withDeparted(command, await command.ownBooks(companyId), event.subjectIds);
  const washupId = event.effects.find(({ record }) => record === 'washup')?.id;
  return washupId === undefined
    ? books
    : { ...books, washup: await command.get(WashupEntity, washupId) };
}

/** A wash-up keeps its rulebook, so reopening it would bring back what has since been banned. */
async function assertMayReopen(
  command: Command,
  { kind }: LeagueEvent,
  { washup }: Books,
): Promise<void> {
  if (
    kind !== 'washup_closed' ||
    washup?.rulebookVersion === (await command.league()).rulebookVersion
  )
    return;
  command.authority.actAsOrganizer('reopen a wash-up whose rulebook has been replaced');
}

/** The other party's offer, or its acceptance, rests on the capture or salvage being undone. */
async function assertNotBuiltOn(
  command: Command,
  { effects }: LeagueEvent,
  company: Company,
): Promise<void> {
  const moved = effects.filter(({ after }) => after && 'status' in after).map(({ id }) => id);
  const live = await command.list(DealEntity, { status: In(LIVE_DEAL_STATUSES) }).getMany();
  const resting = live.find(
    ({ pilotId, unitId, proposedBy, status }) =>
      moved.includes(pilotId ?? unitId ?? '') && (proposedBy !== company.id || status !== 'open'),
  );
  if (!resting) return;
  throw new Refusal(
    'cannot_undo',
    `The other party has built on that event: end deal ${resting.id} first`,
  );
}
