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
        {(task) => (
          <Row
            href={task.companyId ? to.company(task.companyId) : to.found()}
            title={task.detail}
          />
        )}
      </Listed>
    </Section>
  );
}
