import { Injectable } from '@nestjs/common';
import { MoreThan } from 'typeorm';
import { companyView } from '../../companies/company.view';
import type { Company } from '../../core/company';
import type { LeagueEvent } from '../../core/event';
import { Refusal } from '../../core/refusal';
import { spoken } from '../../core/words';
import { eventView } from '../../records/events/events.dto';
import type { Call } from '../../store/call';
import type { Command } from '../../store/command';
import { CompanyEntity, EventEntity, MissionEntity, WashupEntity } from '../../store/entities';
import type { WithReceipt } from '../../store/receipt';
import { liveDealsNaming } from '../../store/side-effects';
import { Store } from '../../store/store';
import { eventsBuiltOn } from '../built-on.queries';
import { CorrectedCompanyDto, UndoableDto } from '../corrections.dto';
import { describeAll } from '../describe.rules';
import { booksBefore, idsIn } from '../take-back';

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

  undo(call: Call, eventId: string, reason?: string): Promise<WithReceipt<CorrectedCompanyDto>> {
    return this.store.write(call, async (command) => {
      const event = await command.get(EventEntity, eventId);
      assertWithinScope(command, event);
      const company = await companyToUndo(command, event);
      const before = await command.ownBooks(company.id);
      await assertSeasonAllows(command, event);
      await assertMayReopen(command, event);
      await assertNotBuiltOn(command, event);
      await assertNoOfferRests(command, event, company);
      const [books = before] = await booksBefore(command, [before], [event]);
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
      return { ...companyView(books.company), changes: describeAll([before], [books]), receipt };
    });
  }
}

/** A tool undoes only its own events: undoing its member's could reopen a wash-up, which no tool may run. */
function assertWithinScope({ actor: { device } }: Command, { tokenId }: LeagueEvent): void {
  if (!device?.scope || device.tokenId === tokenId) return;
  throw new Refusal('forbidden', 'A tool may undo only what it did itself');
}

/**
 * Finds the company whose `undoEventId` is this event. Events that block undo clear that field, so
 * no other check of order is needed.
 */
async function companyToUndo(command: Command, event: LeagueEvent): Promise<Company> {
  const { authority } = command;
  if (!event.companyIds.some((id) => authority.owns(id))) {
    authority.actAsOrganizer("undo another's event");
  }
  const parties = await command.findByIds(CompanyEntity, event.companyIds);
  const company = parties.find(({ undoEventId }) => undoEventId === event.id);
  if (company) return company;
  const latest = parties.length === 1 && parties[0]?.undoEventId;
  throw new Refusal(
    'cannot_undo',
    latest
      ? "Only the company's latest event can be undone, and this is not it"
      : 'Undo takes back only what a company did by itself, once, and not past a signature, a ' +
          "confirmation, a deal, a captive's fate or a correction. An organizer can rewind, amend or adjust.",
  );
}

async function assertSeasonAllows(command: Command, { seq }: LeagueEvent): Promise<void> {
  const closings = command.list(EventEntity, { kind: 'season_started', seq: MoreThan(seq) });
  if (!(await closings.getExists())) return;
  if (!command.authority.isOrganizer) {
    throw new Refusal('cannot_undo', 'That was in a season which has closed. Ask an organizer');
  }
  command.authority.actAsOrganizer('undo what was done in a closed season');
}

async function assertNotBuiltOn(command: Command, event: LeagueEvent): Promise<void> {
  const [later] = await eventsBuiltOn(command, [event]);
  if (!later) return;
  throw new Refusal(
    'cannot_undo',
    `Event ${later.seq} (${later.summary}) has since changed a unit or a crew of that event. An organizer can rewind, amend or adjust`,
  );
}

/**
 * A reopened wash-up keeps its old rulebook and could bypass newer bans, so that needs an
 * organizer.
 */
async function assertMayReopen(command: Command, { kind, effects }: LeagueEvent): Promise<void> {
  if (kind !== 'washup_closed') return;
  const [washup] = await command.findByIds(WashupEntity, idsIn(effects, 'washup'));
  if (washup?.rulebookVersion === (await command.league()).rulebookVersion) return;
  command.authority.actAsOrganizer('reopen a wash-up whose rulebook has been replaced');
}

/**
 * Refuses if the other party has made or accepted an offer that depends on the capture or salvage
 * being undone.
 */
async function assertNoOfferRests(
  command: Command,
  { effects }: LeagueEvent,
  company: Company,
): Promise<void> {
  const moved = effects.filter(({ after }) => after && 'status' in after).map(({ id }) => id);
  const offers = await liveDealsNaming(command, moved);
  const resting = offers.find(
    ({ proposedBy, status }) => proposedBy !== company.id || status !== 'open',
  );
  if (!resting) return;
  throw new Refusal(
    'cannot_undo',
    `The other party has built on that event: end its ${spoken(resting.kind)} offer first`,
  );
}
