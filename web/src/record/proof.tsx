import type { LeagueFinding } from 'paymaster/api';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { seenOf } from '../api/history';
import { useRead } from '../api/read';
import { DialogButton } from '../kit/dialog';
import { DownloadButton } from '../kit/download-button';
import { Notice } from '../kit/layout';
import { Loaded } from '../kit/loaded';
import { amount } from '../kit/wording';
import { useLeague } from '../session/league';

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
        {({ ok, events, entries, findings, head: latest }) =>
          ok ? (
            <Notice tone="good">
              <p>
                <b>The books hold.</b> All {amount(events)} events and {amount(entries)} ledger
                lines agree with each other, with the rosters, and with what this device saw last.
              </p>
              <p>
                Keep the league's head, to prove later that none of this was rewritten:{' '}
                <code>{latest}</code>
              </p>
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
