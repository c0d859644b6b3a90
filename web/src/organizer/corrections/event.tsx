import type { EventWithEffects, Named } from 'paymaster/api';
import type { VNode } from 'preact';
import { usePreview, useRead } from '../../api/read';
import { DialogRow } from '../../kit/dialog-row';
import { Notice, Screen, Section } from '../../kit/layout';
import { Loaded, Loading } from '../../kit/loaded';
import { Row, Rows } from '../../kit/rows';
import { listed, moment, titled } from '../../kit/wording';
import { to } from '../../shell/paths';
import { Correction, TRIAL } from './correction';
import { GameTools, RewindRow } from './game';
import { AdjustRow } from './log';

/** The records that are mended by changing them again, and the desk's screen for each. */
const DESK: Partial<Record<EventWithEffects['effects'][number]['record'], [string, string]>> = {
  league: ['/settings', "Change the league's settings"],
  rulebook: ['/rules', 'Change the house rules'],
  season: ['/seasons', 'Go to the seasons'],
  member: ['/members', 'Change the members'],
  token: ['/members', 'Change the members'],
  invitation: ['/invite', 'Change the invitations'],
  design: ['/catalog', 'Change the catalog'],
  catalog: ['/catalog', 'Change the catalog'],
};

export function MendEvent({ id }: { id: string }): VNode {
  return (
    <Loaded read={useRead('GET /v1/events/{id}', { id })}>
      {(event) => (
        <Screen
          kind="Something is wrong"
          title={titled(event.kind)}
          subtitle={listed(moment(event.recordedAt), event.actorName && `by ${event.actorName}`)}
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
  const { id, missionId, effects, companies } = event;
  const mission = useRead('GET /v1/missions/{id}', missionId ? { id: missionId } : null).data;
  const rewind = usePreview('POST /v1/events/{id}/rewind', { id, body: TRIAL });
  if (!rewind.data && !rewind.failure) return <Loading />;
  // A refusal that names nothing in the way means that rewinding is not for this event.
  const isRewindable =
    !rewind.failure || rewind.failure.isPassing || rewind.failure.faults.length > 0;
  const round = effects.find(({ record }) => record === 'round');
  const places = new Map(effects.flatMap(({ record }) => (DESK[record] ? [DESK[record]] : [])));
  // A round or a season names every company, and changes the books of none.
  const parties = round || places.size > 0 ? [] : companies;
  return (
    <Rows>
      {parties.map((company) => (
        <UndoRow key={company.id} {...{ event, company }} />
      ))}
      {isRewindable && (
        <RewindRow id={id} title="Rewind it" note="With all that its companies have done since" />
      )}
      {mission && <GameTools mission={mission} />}
      {parties.map((company) => (
        <AdjustRow key={company.id} {...company} />
      ))}
      {round && <Row href={to.desk(`/rounds/${round.id}`)} title="Go to the round" />}
      {[...places].map(([path, title]) => (
        <Row key={path} href={to.desk(path)} title={title} />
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
