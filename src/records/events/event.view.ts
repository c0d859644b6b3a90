import type { LeagueEvent } from '../../core/event';
import { mentionedIn, withNames } from '../../core/mentions';
import { Reader } from '../../store/reader';
import { eventView, NamedDto, NamedEventDto } from './events.dto';
import { namesById } from './names.queries';
import { overturningsOf } from './overturned.queries';

/** Views of events, with the names of all that they mention read in one statement. */
export async function eventViewer(
  reader: Reader,
  events: readonly LeagueEvent[],
): Promise<(event: LeagueEvent) => NamedEventDto> {
  const names = await namesById(
    reader,
    events.flatMap(({ actorId, tokenId, companyIds, subjectIds, summary }) => [
      actorId,
      tokenId,
      ...mentionedIn(summary),
      ...companyIds,
      ...subjectIds,
    ]),
  );
  const overturnings = await overturningsOf(reader, events);
  const named = (ids: string[]): NamedDto[] =>
    ids.flatMap((id) => {
      const name = names.get(id);
      return name === undefined ? [] : { id, name };
    });
  return (event) => ({
    ...eventView(event),
    summary: withNames(event.summary, (id) => names.get(id)),
    actorName: names.get(event.actorId) ?? null,
    toolName: names.get(event.tokenId) ?? null,
    companies: named(event.companyIds),
    subjects: named(event.subjectIds),
    overturnedBy: overturnings.get(event.id) ?? null,
  });
}
