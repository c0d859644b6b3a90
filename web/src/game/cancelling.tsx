import type { VNode } from 'preact';
import { Action } from '../kit/action';
import { ExplainedAction } from '../kit/explained-action';
import { useLeague } from '../session/league';
import { toTop } from '../shell/routes';
import { nameOf, partiesOf, type Playing } from './parties';

/** Calls a game off or asks to, and takes such a request back. */
export function Cancelling({ mission, acting }: Playing): VNode {
  const { id, cancelTakesAll } = mission;
  const { isOrganizer } = useLeague();
  const takesAll = !isOrganizer && cancelTakesAll;
  const awaited = partiesOf(mission).filter(
    ({ companyId, asksToCancel }) => takesAll && !asksToCancel && companyId !== acting?.companyId,
  );
  const onlyAsks = awaited.length > 0;
  return (
    <>
      {acting?.asksToCancel && (
        <Action
          route="POST /v1/missions/{id}/cancel/withdraw"
          input={{ id, body: { companyId: acting.companyId ?? undefined } }}
          done="Your request is taken back"
        >
          Play after all
        </Action>
      )}
      {(isOrganizer || !acting?.asksToCancel) && (
        <ExplainedAction
          route="POST /v1/missions/{id}/cancel"
          input={(reason) => ({ id, body: { reason } })}
          look="danger"
          text={onlyAsks ? 'Ask to call it off' : 'Call it off'}
          submit={onlyAsks ? 'Send the request' : 'Call the game off'}
          onDone={toTop}
        >
          {onlyAsks && (
            <p>
              This only asks. The game stands until {awaited.map(nameOf).join(' and ')} agrees, or
              an organizer does.
            </p>
          )}
        </ExplainedAction>
      )}
    </>
  );
}
