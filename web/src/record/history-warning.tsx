import type { VNode } from 'preact';
import { askHead, lostHistory, seenOf } from '../api/history';
import { useApi } from '../api/provider';
import { Button } from '../kit/buttons';
import { useCell } from '../kit/cell';
import { Buttons } from '../kit/layout';
import { moment } from '../kit/wording';
import { useLeague } from '../session/league';

export function HistoryWarning(): VNode | null {
  const api = useApi();
  const { id } = useLeague().league;
  const lost = useCell(lostHistory);
  if (!lost) return null;
  const accept = (): void => {
    seenOf(id).set(null);
    askHead(api, id).catch(() => undefined);
  };
  return (
    <div class="notice bad" role="alert">
      <p>
        <b>This league's history has changed.</b> What this device saw on {moment(lost.at)} is no
        longer in it. An older backup was restored, or the books were rewritten. Ask your organizer.
      </p>
      <Buttons>
        <Button onClick={accept}>I know why</Button>
      </Buttons>
    </div>
  );
}
