import type { Roster, Task } from 'paymaster/api';
import type { VNode } from 'preact';
import { useRead } from '../api/read';
import { WaysOut } from '../company/ways-out';
import { Button } from '../kit/buttons';
import { Buttons, Empty, Section } from '../kit/layout';
import { Loaded } from '../kit/loaded';
import { Row, Rows } from '../kit/rows';
import { useLeague } from '../session/league';
import { LARGEST_PAGE } from '../session/league-reads';
import { to } from '../shell/paths';
import { placeOf } from './task-places';

function TaskRow({ task }: { task: Task }): VNode {
  const { detail, required, holdsUpNames } = task;
  return (
    <Row
      href={placeOf(task)}
      title={required ? detail : <span class="plain">{detail}</span>}
      note={holdsUpNames.length > 0 && `${holdsUpNames.join(' and ')} cannot go on until you do`}
    />
  );
}

/** The first thing that must be done is the biggest on the screen. What can wait is quieter. */
export function Tasks({ roster }: { roster: Roster | undefined }): VNode {
  const { league } = useLeague();
  const tasks = useRead('GET /v1/leagues/{id}/waiting', {
    id: league.id,
    scope: 'mine',
    limit: LARGEST_PAGE,
  });
  const rowsOf = (isRequired: boolean): VNode[] =>
    (tasks.data?.items ?? [])
      .filter(({ required }) => required === isRequired)
      .map((task) => <TaskRow task={task} />);
  const [musts, mays] = [rowsOf(true), rowsOf(false)];
  return (
    <>
      <Section title="What to do next">
        <Loaded read={tasks}>
          {() =>
            musts.length === 0 ? (
              <Idle roster={roster} />
            ) : (
              <div class="tasks">
                <Rows>{musts}</Rows>
              </div>
            )
          }
        </Loaded>
      </Section>
      {mays.length > 0 && (
        <Section title="When you like">
          <Rows>{mays}</Rows>
        </Section>
      )}
    </>
  );
}

/** With nothing waiting, the likeliest next step. */
function Idle({ roster }: { roster: Roster | undefined }): VNode {
  const { me, isOrganizer } = useLeague();
  const { id, openMissionId } = roster?.company ?? {};
  const canPlay = roster?.units.some(({ deployable }) => deployable);
  return (
    <>
      <Empty>There is nothing that you must do.</Empty>
      <Buttons>
        {openMissionId && <Button href={to.game(openMissionId)}>See your game</Button>}
        {id && roster?.units.length === 0 && (
          <Button look="primary" href={to.shop(id)}>
            Buy your first units
          </Button>
        )}
        {id && !openMissionId && canPlay && (
          <Button look="primary" href={to.propose()}>
            Propose a game
          </Button>
        )}
        {isOrganizer && <Button href={to.desk()}>Go to the desk</Button>}
        {isOrganizer && !me.companyId && <Button href={to.found()}>Found a company</Button>}
      </Buttons>
      {roster && <WaysOut roster={roster} />}
    </>
  );
}
