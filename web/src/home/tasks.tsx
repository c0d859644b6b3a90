import type { Task } from 'paymaster/api';
import type { VNode } from 'preact';
import { useList } from '../api/read';
import { Section } from '../kit/layout';
import { Listed } from '../kit/loaded';
import { Row } from '../kit/rows';
import { useLeague } from '../session/league';
import { to } from '../shell/paths';

export function Tasks(): VNode {
  const { league } = useLeague();
  const tasks = useList('GET /v1/leagues/{id}/waiting', { id: league.id, scope: 'mine' });
  return (
    <Section title="What to do next">
      <Listed list={tasks} empty="Nothing is waiting for you.">
        {(task) => <Row href={placeOf(task)} title={task.detail} />}
      </Listed>
    </Section>
  );
}

function placeOf({ code, route, companyId }: Task): string {
  const id = route.split('/')[3] ?? '';
  if (code === 'sign_mission') return to.sign(id);
  if (code === 'report_game') return to.report(id);
  if (code === 'run_washup') return to.washup(id);
  if (route.includes('/missions/')) return to.game(id);
  return companyId ? to.deals(companyId) : to.found();
}
