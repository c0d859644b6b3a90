import type { Entry } from 'paymaster/api';
import type { VNode } from 'preact';
import { useList, useRead } from '../api/read';
import { DownloadButton } from '../kit/download-button';
import type { Choice } from '../kit/fields';
import { Buttons, Columns, Facts, Screen, Section } from '../kit/layout';
import { Listed, Loaded } from '../kit/loaded';
import { Row, Rows } from '../kit/rows';
import { Segmented } from '../kit/taps';
import { amount, titled } from '../kit/wording';
import { LARGEST_PAGE } from '../session/league-reads';
import { to } from '../shell/paths';
import { useParam } from '../shell/routes';
import { Change, EntryRow } from './entries';

const ASSETS: Choice<Entry['asset']>[] = [
  { value: 'cbills', label: 'C-bills' },
  { value: 'faction_points', label: 'Faction points' },
  { value: 'skill_points', label: 'Skill points' },
];

export function Ledger({ id }: { id: string }): VNode {
  const [shown, show] = useParam('of');
  const asset = ASSETS.find(({ value }) => value === shown)?.value ?? 'cbills';
  const company = useRead('GET /v1/companies/{id}', { id });
  const entries = useList('GET /v1/companies/{id}/ledger', { id, asset, order: 'desc' });
  const corrected = useList('GET /v1/companies/{id}/ledger/corrected', {
    id,
    order: 'desc',
    limit: LARGEST_PAGE,
  });
  const changes = new Map(corrected.data?.map(({ seq, change }) => [seq, change]));
  // Each further page of entries needs a further page of their corrections.
  const more =
    entries.more &&
    ((): void => {
      entries.more?.();
      corrected.more?.();
    });
  return (
    <Loaded read={company}>
      {({ name, treasury }) => (
        <Screen kind="Ledger" title={name} up={{ href: to.company(id), label: 'Roster' }}>
          <Facts facts={{ Treasury: amount(treasury) }} />
          <Segmented bare label="Show" choices={ASSETS} value={asset} onChange={show} />
          <Columns>
            <Section title="Entries" aside={<small>newest first, with the balance</small>}>
              <Listed list={{ ...entries, more }} empty="Nothing has been booked here yet.">
                {(entry) => (
                  <EntryRow
                    key={entry.seq}
                    entry={entry}
                    under={amount(entry.balance)}
                    correctedBy={changes.get(entry.seq)}
                  />
                )}
              </Listed>
            </Section>
            {asset === 'cbills' && <Statement id={id} />}
          </Columns>
          <Buttons>
            <DownloadButton
              route="GET /v1/companies/{id}/ledger/export"
              input={{ id, format: 'csv' }}
            >
              Download for a spreadsheet
            </DownloadButton>
          </Buttons>
        </Screen>
      )}
    </Loaded>
  );
}

function Statement({ id }: { id: string }): VNode {
  return (
    <Section title="In and out" aside={<small>since the founding</small>}>
      <Loaded read={useRead('GET /v1/companies/{id}/statement', { id })}>
        {({ byCategory }) => (
          <Rows>
            {byCategory.map(({ category, amount: by }) => (
              <Row key={category} title={titled(category)} figure={<Change by={by} />} />
            ))}
          </Rows>
        )}
      </Loaded>
    </Section>
  );
}
