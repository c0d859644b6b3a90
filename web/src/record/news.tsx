import type { NamedEvent } from 'paymaster/api';
import type { VNode } from 'preact';
import { useList } from '../api/read';
import { Screen } from '../kit/layout';
import { Listed } from '../kit/loaded';
import { Row } from '../kit/rows';
import { listed, moment } from '../kit/wording';
import { useLeague } from '../session/league';
import { to } from '../shell/paths';

/** An event's line. One that no longer holds is struck out, and followed by what does. */
export function Summary({ event }: { event: Pick<NamedEvent, 'summary' | 'overturnedBy'> }): VNode {
  const { summary, overturnedBy } = event;
  if (!overturnedBy) return <>{summary}</>;
  const isTakenBack = overturnedBy.kind.startsWith('event_');
  return (
    <>
      <s>{summary}</s> <mark>{isTakenBack ? 'Taken back' : overturnedBy.summary}</mark>
    </>
  );
}

export function EventRow({
  event,
}: {
  event: Pick<
    NamedEvent,
    'id' | 'summary' | 'recordedAt' | 'reason' | 'missionId' | 'overturnedBy'
  > &
    Partial<Pick<NamedEvent, 'toolName'>>;
}): VNode {
  const { id, recordedAt, reason, missionId, toolName } = event;
  const mend = useLeague().isOrganizer ? to.mend('events', id) : undefined;
  return (
    <Row
      href={missionId ? to.game(missionId) : mend}
      title={
        <span class="plain">
          <Summary event={event} />
        </span>
      }
      note={listed(moment(recordedAt), toolName && `with ${toolName}`, reason && `“${reason}”`)}
    />
  );
}

export function NewsList({ limit }: { limit?: number }): VNode {
  const events = useList('GET /v1/leagues/{id}/events', {
    id: useLeague().league.id,
    order: 'desc',
    limit,
  });
  return (
    <Listed list={limit ? { ...events, more: null } : events} empty="Nothing has happened yet.">
      {(event) => <EventRow key={event.id} event={event} />}
    </Listed>
  );
}

export function News(): VNode {
  return (
    <Screen kind={useLeague().league.name} title="News" up={{ href: to.home(), label: 'Home' }}>
      <NewsList />
    </Screen>
  );
}
