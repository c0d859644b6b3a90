import { useQuery } from '@tanstack/preact-query';
import type { LeagueFinding } from 'paymaster/api';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { useApi } from '../api/provider';
import { useRead } from '../api/read';
import { Button } from '../kit/buttons';
import { Cell } from '../kit/cell';
import { DialogButton } from '../kit/dialog';
import { DownloadButton } from '../kit/download-button';
import { Buttons, Notice } from '../kit/layout';
import { Loaded } from '../kit/loaded';
import { stored } from '../kit/stored';
import { amount, moment } from '../kit/wording';
import { useLeague } from '../session/league';

/** The latest point in the league's history that this device has seen. */
interface Seen {
  head: string;
  at: string;
}

const seenOf = (leagueId: string): Cell<Seen | null> => stored<Seen>(`head:${leagueId}`);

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

export function CheckBooksButton(): VNode {
  return <DialogButton text="Check the books">{() => <Verdict />}</DialogButton>;
}

/** A finding's own words are for an auditor, and full of hashes. */
function findingTold({ code }: LeagueFinding): string {
  if (code === 'head_not_found') return 'What this device saw last is no longer in the history.';
  if (/^(event|log)_/.test(code)) return 'An event was altered or removed.';
  if (/^(record|change)_/.test(code)) return 'Something was changed with no event to show for it.';
  return 'A ledger was altered, or does not add up.';
}

function Verdict(): VNode {
  const { id } = useLeague().league;
  const [head] = useState(seenOf(id).value?.head);
  return (
    <>
      <Loaded read={useRead('GET /v1/leagues/{id}/verify', { id, head })}>
        {({ ok, events, entries, findings }) =>
          ok ? (
            <Notice tone="good">
              <b>The books hold.</b> All {amount(events)} events and {amount(entries)} ledger lines
              agree with each other, with the rosters, and with what this device saw last.
            </Notice>
          ) : (
            <Notice tone="bad">
              <p>
                <b>The books do not hold.</b> Show this to your organizer.
              </p>
              <ul>
                {[...new Set(findings.map(findingTold))].map((told) => (
                  <li key={told}>{told}</li>
                ))}
              </ul>
            </Notice>
          )
        }
      </Loaded>
      <p>
        That is the server's own word. To check without it, give the record to{' '}
        <code>paymaster verify</code>.
      </p>
      <DownloadButton route="GET /v1/leagues/{id}/record" input={{ id }}>
        Download the record
      </DownloadButton>
    </>
  );
}
