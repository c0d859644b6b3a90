import type { VNode } from 'preact';
import { useList } from '../../api/read';
import { placeOf } from '../../home/task-places';
import { Listed } from '../../kit/loaded';
import { Row } from '../../kit/rows';
import { listed } from '../../kit/wording';
import { useLeague } from '../../session/league';
import { DeskScreen } from '../desk-screen';

export function Waiting(): VNode {
  const { id } = useLeague().league;
  return (
    <DeskScreen title="Open moves" subtitle="Everybody's. Tap one to make it for them.">
      <Listed
        list={useList('GET /v1/leagues/{id}/waiting', { id, scope: 'league' })}
        empty="Nothing is waiting."
      >
        {(task) => (
          <Row
            href={placeOf(task)}
            title={task.companyName ?? task.memberName ?? 'An organizer'}
            note={listed(
              task.detail,
              task.holdsUpNames.length > 0 && `holds up ${task.holdsUpNames.join(' and ')}`,
            )}
            figureNote={!task.required && 'optional'}
          />
        )}
      </Listed>
    </DeskScreen>
  );
}
