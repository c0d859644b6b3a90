import type { Mission } from 'paymaster/api';
import type { VNode } from 'preact';
import { useRead } from '../api/read';
import { Notice } from '../kit/layout';
import { day } from '../kit/wording';

const RULINGS = ['mission_amended', 'mission_voided', 'event_rewound'];

/** Each correction that an organizer has made to the game, with its reason. */
export function Rulings({ mission }: { mission: Mission }): VNode {
  const input = { id: mission.leagueId, missionId: mission.id, order: 'desc', limit: 100 } as const;
  const events = useRead('GET /v1/leagues/{id}/events', mission.report && input).data?.items ?? [];
  return (
    <>
      {events
        .filter(({ kind }) => RULINGS.includes(kind))
        .map(({ id, summary, reason, actorName, recordedAt }) => (
          <Notice key={id}>
            <b>{summary}.</b> “{reason}”
            <small>
              {actorName}, {day(recordedAt)}
            </small>
          </Notice>
        ))}
    </>
  );
}
