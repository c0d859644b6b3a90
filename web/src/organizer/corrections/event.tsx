import type { EventWithEffects, Named } from 'paymaster/api';
import type { VNode } from 'preact';
import { usePreview, useRead } from '../../api/read';
import { DialogRow } from '../../kit/dialog-row';
import { Empty, Notice, Screen, Section } from '../../kit/layout';
import { Loaded, Loading } from '../../kit/loaded';
import { Row, Rows } from '../../kit/rows';
import { listed, moment, titled } from '../../kit/wording';
import { to } from '../../shell/paths';
import { Correction, TRIAL } from './correction';
import { GameTools, RewindRow } from './game';
import { AdjustRow } from './log';

export function MendEvent({ id }: { id: string }): VNode {
  return (
    <Loaded read={useRead('GET /v1/events/{id}', { id })}>
      {(event) => (
        <Screen
          kind="Something is wrong"
          title={titled(event.kind)}
          subtitle={listed(
            moment(event.recordedAt),
            event.actorName && `by ${event.actorName}`,
            event.toolName && `with ${event.toolName}`,
          )}
          up={{ href: to.desk('/corrections'), label: 'Corrections' }}
        >
          <Notice>{listed(event.summary, event.reason && `“${event.reason}”`)}</Notice>
          <Section title="What can be done">
            <EventTools event={event} />
          </Section>
        </Screen>
      )}
    </Loaded>
  );
}

function EventTools({ event }: { event: EventWithEffects }): VNode {
  const { id, missionId, companies } = event;
  const mission = useRead('GET /v1/missions/{id}', missionId ? { id: missionId } : null).data;
  const rewind = usePreview('POST /v1/events/{id}/rewind', { id, body: TRIAL });
  if (!rewind.data && !rewind.failure) return <Loading />;
  // A refusal that names nothing in the way means that rewinding is not for this event.
  const isRewindable =
    !rewind.failure || rewind.failure.isTransient || rewind.failure.faults.length > 0;
  // A round or a season names every company, and is not mended one company at a time.
  const parties = /^(round|season)_/.test(event.kind) ? [] : companies;
  const places = new Map(placesOf(event));
  if (parties.length === 0 && places.size === 0 && !missionId) {
    return <Empty>Nothing here can be corrected.</Empty>;
  }
  return (
    <Rows>
      {parties.map((company) => (
        <UndoRow key={company.id} {...{ event, company }} />
      ))}
      {isRewindable && (
        <RewindRow id={id} title="Rewind it" note="With all that its companies have done since" />
      )}
      {mission && <GameTools mission={mission} />}
      {[...places].map(([title, href]) => (
        <Row key={title} {...{ title, href }} />
      ))}
      {parties.map((company) => (
        <AdjustRow key={company.id} {...company} />
      ))}
    </Rows>
  );
}

/** Undo takes a company's steps back one at a time, the latest first. */
function UndoRow({ event, company }: { event: EventWithEffects; company: Named }): VNode | null {
  const latest = useRead('GET /v1/companies/{id}/undoable', { id: company.id }).data?.event;
  const isOwnStep = event.effects.some(({ id }) => id === company.id);
  if (!latest || !isOwnStep || latest.seq < event.seq) return null;
  const line =
    latest.id === event.id
      ? { title: 'Undo it', note: `It is the latest step of ${company.name}` }
      : { title: 'Undo a later step', note: latest.summary };
  return (
    <DialogRow key={latest.id} {...line} heading="Undo">
      {(close) => (
        <Correction
          route="POST /v1/events/{id}/undo"
          id={latest.id}
          submit="Undo it"
          onDone={close}
        />
      )}
    </DialogRow>
  );
}

/** The screens of the records that are mended by changing them again. */
function placesOf({ effects, companyIds }: EventWithEffects): [title: string, href: string][] {
  return effects.flatMap(({ record, id }) => {
    const places: Partial<Record<typeof record, [string, string]>> = {
      league: ['Go to the settings', to.desk('/settings')],
      rulebook: ['Go to the house rules', to.desk('/rules')],
      season: ['Go to the seasons', to.desk('/seasons')],
      round: ['Go to the round', to.desk(`/rounds/${id}`)],
      member: ['Go to the members', to.desk('/members')],
      token: ['Go to the members', to.desk('/members')],
      invitation: ['Go to the invitations', to.desk('/invite')],
      design: ['Go to the catalog', to.desk('/catalog')],
      catalog: ['Go to the catalog', to.desk('/catalog')],
      deal: ['Go to the deals', to.deals(companyIds[0] ?? '')],
      scenario: ['Go to the scenario', to.table(`/scenarios/${id}`)],
    };
    return places[record] ? [places[record]] : [];
  });
}
