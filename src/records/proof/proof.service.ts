import { Injectable } from '@nestjs/common';
import { RosterDto } from '../../companies/companies.dto';
import { rosterView } from '../../companies/company.view';
import { type LeagueEvent, predatesChain } from '../../core/event';
import { Refusal } from '../../core/refusal';
import { Replay } from '../../core/replay';
import type { Download } from '../../http/downloads';
import { loadPage, type Page, pagedList } from '../../http/paging';
import { queueKeyOf, Queues } from '../../http/queues';
import type { Call } from '../../store/call';
import { CompanyEntity, EventEntity } from '../../store/entities';
import { Reader } from '../../store/reader';
import { Store } from '../../store/store';
import { checkpointSeqs, logPages } from '../events/log.queries';
import { JSON_LINES } from '../ledger/json-lines';
import type { LeagueVerdict } from './league-proof.rules';
import { booksIn } from './past-roster.rules';
import { LeagueHeadDto, PastRosterQuery } from './proof.dto';
import { seqOfHash } from './proof.queries';
import { recordLines } from './record-file';
import { verifyLeague } from './verify-league';

@Injectable()
export class ProofService {
  constructor(
    private readonly store: Store,
    private readonly queues: Queues,
  ) {}

  verify(call: Call, head?: string): Promise<LeagueVerdict> {
    return this.asLongJob(call, (reader) => verifyLeague(reader, head, call.signal));
  }

  async head(call: Call, given?: string): Promise<LeagueHeadDto> {
    const reader = this.store.reader(call);
    const { eventCount: events, head } = await reader.league();
    const givenHeadSeq =
      given === undefined ? null : await seqOfHash(reader, given.toLowerCase(), events);
    return { events, head, givenHeadSeq };
  }

  async record(call: Call): Promise<Download> {
    const reader = this.store.reader(call);
    const title = `${(await reader.league()).name} record`;
    return { title, extension: 'jsonl', mediaType: JSON_LINES, content: recordLines(reader) };
  }

  rostersAt(call: Call, eventId: string, query: PastRosterQuery): Promise<Page<RosterDto>> {
    return this.asLongJob(call, async (reader) => {
      const event = await reader.get(EventEntity, eventId);
      const through = await lastSeqFor(reader, event);
      const ids = query.companyId === undefined ? event.companyIds : [query.companyId];
      const replay = new Replay();
      for await (const page of logPages(reader, { through }, call.signal)) {
        for (const each of page) replay.apply(each);
      }
      return loadPage(pagedList(ids, query), async (id) => {
        const { name } = await reader.get(CompanyEntity, id);
        const books = booksIn(replay, id);
        if (!books) throw new Refusal('not_recorded', `${name} had not been founded by then`);
        return rosterView({ ...books, rules: await reader.rules(books.rulebookVersion) });
      });
    });
  }

  private asLongJob<Answer>(
    call: Call,
    read: (reader: Reader) => Promise<Answer>,
  ): Promise<Answer> {
    return this.queues.longJobs.run(queueKeyOf(call), call.signal, () =>
      read(this.store.reader(call)),
    );
  }
}

/**
 * The last event to replay to get the state at `event`. A large league's checkpoint spans several
 * events, and all are needed.
 */
async function lastSeqFor(reader: Reader, event: LeagueEvent): Promise<number> {
  if (predatesChain(event)) {
    const detail = 'Version 1 stored that event, and kept too little to tell the rosters from';
    throw new Refusal('not_recorded', detail);
  }
  return event.kind === 'checkpoint' ? Math.max(...(await checkpointSeqs(reader))) : event.seq;
}
