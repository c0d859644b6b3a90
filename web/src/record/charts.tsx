import type { VNode } from 'preact';
import { LineChart } from '../../../src/charts/line-chart';
import { RaceChart } from '../../../src/charts/race-chart';
import { useRead } from '../api/read';
import { Section } from '../kit/layout';
import { Loaded } from '../kit/loaded';
import { amount } from '../kit/wording';
import { useLeague } from '../session/league';

export function TreasuryChart({ id }: { id: string }): VNode {
  return (
    <Section title="The treasury" aside={<small>after each game</small>}>
      <Loaded read={useRead('GET /v1/companies/{id}/treasury', { id })}>
        {({ steps }) => (
          <LineChart
            points={steps.map(({ label, treasury }) => [label, treasury])}
            format={amount}
          />
        )}
      </Loaded>
    </Section>
  );
}

/** The member's own line stands out, or else the leader's. */
export function SeasonChart({ id }: { id: string }): VNode | null {
  const { me } = useLeague();
  const { labels = [], players = [] } = useRead('GET /v1/seasons/{id}/progress', { id }).data ?? {};
  const [leader] = players;
  if (!leader || players.every(({ points }) => points.every((each) => each === 0))) return null;
  const marked = players.find(({ memberId }) => memberId === me.id) ?? leader;
  const rival = players.find((player) => player !== marked);
  return (
    <Section title="The season" aside={<small>points</small>}>
      <figure class="chart">
        <RaceChart
          labels={labels}
          marked={marked.points}
          rival={rival?.points}
          others={players
            .filter((each) => each !== marked && each !== rival)
            .map(({ points }) => points)}
          format={amount}
        />
        <figcaption>
          Red is {marked.name}.{rival && ` Dashed is ${rival.name}, the best of the rest.`}
        </figcaption>
      </figure>
    </Section>
  );
}
