import type { VNode } from 'preact';
import type { League } from '../../core/league';

export function LeagueHead({ league: { id, head, eventCount } }: { league: League }): VNode {
  return (
    <p class="head">
      <code>{head}</code>
      <small>
        The league's head, at event {eventCount}. <code>GET /v1/leagues/{id}/verify</code> takes it,
        and proves the reports, rosters and rules as well.
      </small>
    </p>
  );
}
