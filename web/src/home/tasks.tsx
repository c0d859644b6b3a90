import type { Task } from 'paymaster/api';
import type { VNode } from 'preact';
import { useList } from '../api/read';
import { useRoster } from '../company/roster';
import { Button } from '../kit/buttons';
import { Buttons, Empty, Section } from '../kit/layout';
import { Listed } from '../kit/loaded';
import { Row } from '../kit/rows';
import { listed } from '../kit/wording';
import { useLeague } from '../session/league';
import { to } from '../shell/paths';

/** The screen on which a task is done. */
export function placeOf(task: Task): string {
  const { code, companyId, missionId, washupId, pilotId, scenarioId } = task;
  if (scenarioId) return to.table(`/scenarios/${scenarioId}`);
  if (code === 'run_washup' && washupId) return to.washup(washupId);
  if (code === 'sign_mission' && missionId) return to.sign(missionId, companyId);
  if (code === 'report_game' && missionId) return to.report(missionId, companyId);
  if (code === 'seat_crew' && pilotId) return to.crew(pilotId);
  if (code === 'found_company') return to.found();
  if (['confirm_report', 'resolve_dispute', 'answer_cancellation'].includes(code) && missionId)
    return to.game(missionId, companyId);
  if (!companyId) return to.desk();
  return code === 'promote_commander' ? to.company(companyId) : to.deals(companyId);
}

function TaskRow({ task }: { task: Task }): VNode {
  const { detail, opponents, tableNumber, holdsUpNames } = task;
  const against = opponents.map(({ name }) => name).join(' and ');
  return (
    <Row
      href={placeOf(task)}
      title={detail}
      note={listed(
        tableNumber !== null && `Table ${tableNumber}`,
        holdsUpNames.length > 0
          ? `${holdsUpNames.join(' and ')} cannot go on until you do`
          : !detail.includes(against) && `against ${against}`,
      )}
    />
  );
}

/** What must be done comes first, and the first of it is the biggest thing on the screen. */
export function Tasks(): VNode {
  const { league } = useLeague();
  const tasks = useList('GET /v1/leagues/{id}/waiting', { id: league.id, scope: 'mine' });
  const data = tasks.data?.toSorted((a, b) => Number(b.required) - Number(a.required));
  return (
    <Section title="What to do next">
      {data?.length === 0 ? (
        <Idle />
      ) : (
        <div class="tasks">
          <Listed list={{ ...tasks, data }} empty="">
            {(task) => <TaskRow task={task} />}
          </Listed>
        </div>
      )}
    </Section>
  );
}

/** With nothing waiting, the likeliest next step. */
function Idle(): VNode {
  const { me, isOrganizer } = useLeague();
  const roster = useRoster(me.companyId).data;
  const { id, openMissionId } = roster?.company ?? {};
  const canPlay = roster?.units.some(({ deployable }) => deployable);
  return (
    <>
      <Empty>Nothing is waiting for you.</Empty>
      <Buttons>
        {openMissionId && <Button href={to.game(openMissionId)}>See your game</Button>}
        {id && roster?.units.length === 0 && (
          <Button look="primary" href={to.shop(id)}>
            Buy your first units
          </Button>
        )}
        {id && !openMissionId && canPlay && <Button href={to.propose()}>Propose a game</Button>}
        {isOrganizer && <Button href={to.desk()}>Go to the desk</Button>}
        {isOrganizer && !me.companyId && <Button href={to.found()}>Found a company</Button>}
      </Buttons>
    </>
  );
}
