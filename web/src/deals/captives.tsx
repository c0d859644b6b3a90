import type { Pilot } from 'paymaster/api';
import type { VNode } from 'preact';
import { useRead } from '../api/read';
import { type TaggedRoster, useOptions } from '../company/roster';
import { skillsOf } from '../company/wording';
import { Empty, Section } from '../kit/layout';
import { Row, Rows } from '../kit/rows';
import { listed } from '../kit/wording';
import { EventRow } from '../record/news';
import { useLeague } from '../session/league';
import { CaptorsMoves, OwnersMoves } from './captive-moves';

export function Captives({ roster }: { roster: TaggedRoster }): VNode {
  const { actsFor } = useLeague();
  const isMine = actsFor(roster.company.id);
  const ransoms = useOptions(roster)?.ransom;
  const otherOf = ({ id }: Pilot): string => {
    const ransom = ransoms?.find(({ value }) => value.pilotId === id);
    return ransom?.otherName ?? ransom?.guestName ?? 'the other side';
  };
  const taken = roster.pilots.filter(({ status }) => status === 'captive');
  const held = roster.captivesHeld;
  return (
    <Section title="Captives">
      {taken.length + held.length === 0 && <Empty>Nobody is held, by either side.</Empty>}
      <Rows>
        {taken.map((crew) => (
          <Row
            key={crew.id}
            title={<b>{crew.name}</b>}
            note={listed(
              skillsOf(crew),
              `${crew.givenUp ? 'given up to' : 'held by'} ${otherOf(crew)}`,
            )}
          >
            {isMine && !crew.givenUp && <OwnersMoves crew={crew} />}
            {crew.captorId === null && actsFor(null) && (
              <CaptorsMoves crew={crew} guest={otherOf(crew)} />
            )}
          </Row>
        ))}
        {held.map((crew) => (
          <Row
            key={crew.id}
            title={<b>{crew.name}</b>}
            note={listed(
              skillsOf(crew),
              `${crew.givenUp ? 'given up by' : 'taken from'} ${otherOf(crew)}`,
            )}
          >
            {isMine && <CaptorsMoves crew={crew} />}
          </Row>
        ))}
        <Persuasions companyId={roster.company.id} />
      </Rows>
    </Section>
  );
}

/** Read from the log, so that a result shows on both phones even if its answer was lost. */
function Persuasions({ companyId }: { companyId: string }): VNode {
  const { id } = useLeague().league;
  const latest = { kind: 'persuasion_rolled', order: 'desc', limit: 3 } as const;
  const events = useRead('GET /v1/leagues/{id}/events', { id, companyId, ...latest }).data?.items;
  return (
    <>
      {events?.map((event) => (
        <EventRow key={event.id} event={event} />
      ))}
    </>
  );
}
