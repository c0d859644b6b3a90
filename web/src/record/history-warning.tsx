import { useQuery } from '@tanstack/preact-query';
import type { VNode } from 'preact';
import { useApi } from '../api/provider';
import { Button } from '../kit/buttons';
import type { Cell } from '../kit/cell';
import { Buttons } from '../kit/layout';
import { stored } from '../kit/stored';
import { moment } from '../kit/wording';
import { useLeague } from '../session/league';

/** The latest point in the league's history that this device has seen. */
interface Seen {
  head: string;
  at: string;
}

export const seenOf = (leagueId: string): Cell<Seen | null> => stored<Seen>(`head:${leagueId}`);

/**
 * Asks, at every visit and event, whether the last head that this device saw is still in the
 * league's history. While it is, the device moves on to the newest; once it is not, it keeps the old.
 */
export function HistoryWarning(): VNode | null {
  const api = useApi();
  const { id } = useLeague().league;
  const seen = seenOf(id);
  const { data: lost, refetch } = useQuery({
    queryKey: ['history'],
    queryFn: async () => {
      const last = seen.value;
      const { data } = await api.call('GET /v1/leagues/{id}/head', { id, head: last?.head });
      if (last && data.givenHeadSeq === null) return last;
      seen.set({ head: data.head, at: new Date().toISOString() });
      return null;
    },
  });
  if (!lost) return null;
  const accept = (): void => {
    seen.set(null);
    void refetch();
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
