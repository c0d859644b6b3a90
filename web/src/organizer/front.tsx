import type { VNode } from 'preact';
import { Columns, Screen, Section } from '../kit/layout';
import { Row, Rows } from '../kit/rows';
import { useLeague } from '../session/league';
import { to } from '../shell/paths';

export function Front(): VNode {
  const { league } = useLeague();
  return (
    <Screen kind={league.name} title="The desk">
      <Columns>
        <Section title="Club night">
          <Rows>
            <Row href={to.games()} title="Every game" />
          </Rows>
        </Section>
      </Columns>
    </Screen>
  );
}
