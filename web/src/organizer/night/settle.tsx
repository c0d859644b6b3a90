import type { Washup } from 'paymaster/api';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { usePreview, useRead } from '../../api/read';
import type { Bound } from '../../kit/binder';
import { DialogButton } from '../../kit/dialog';
import { Loaded } from '../../kit/loaded';
import { Rows } from '../../kit/rows';
import { CheckRow, toggled } from '../../kit/taps';
import { amount, counted } from '../../kit/wording';
import { useLeague } from '../../session/league';
import { LARGEST_PAGE, useActiveCompaniesByName } from '../../session/league-reads';
import { THE_DEFAULTS } from '../../washup/ticks';
import { ActionForEach } from './for-each';
import { nameAmong } from './plan';

export function useOpenWashups(missionIds: string[]): Washup[] {
  const { id } = useLeague().league;
  const open = useRead('GET /v1/leagues/{id}/washups', { id, status: 'open', limit: LARGEST_PAGE });
  return open.data?.items.filter(({ missionId }) => missionIds.includes(missionId)) ?? [];
}

/** Closes these wash-ups by their defaults, but for those whose players want to choose. */
export function SettleButton({ washups }: { washups: Washup[] }): VNode | null {
  if (washups.length === 0) return null;
  return (
    <DialogButton
      look="primary"
      text={`Close ${counted(washups.length, 'wash-up')}`}
      title="Close the wash-ups"
    >
      {(close) => <Settle washups={washups} onDone={close} />}
    </DialogButton>
  );
}

function Settle({ washups, onDone }: { washups: Washup[]; onDone: () => void }): VNode {
  // One that opens while this is in sight has not been looked at, so it starts unticked.
  const [ticked, setTicked] = useState(washups.map(({ id }) => id));
  const chosen = washups.filter(({ id }) => ticked.includes(id));
  return (
    <>
      <p>{THE_DEFAULTS} Untick anyone who wants to choose for themselves.</p>
      <Loaded read={useActiveCompaniesByName()}>
        {(companies) => (
          <Rows>
            {washups.map(({ id, companyId }) => (
              <WashupRow
                key={id}
                id={id}
                name={nameAmong(companies, companyId)}
                value={ticked.includes(id)}
                onChange={(isIn) => {
                  setTicked(toggled(ticked, id, isIn));
                }}
              />
            ))}
          </Rows>
        )}
      </Loaded>
      <ActionForEach
        route="POST /v1/washups/{id}/run"
        inputs={chosen.map(({ id }) => ({ id, body: {} }))}
        done={`${counted(chosen.length, 'wash-up')} closed`}
        onDone={onDone}
      >
        Take the defaults
      </ActionForEach>
    </>
  );
}

function WashupRow({ id, name, ...tick }: Bound<boolean> & { id: string; name: string }): VNode {
  const { data, failure } = usePreview('POST /v1/washups/{id}/run', { id, body: {} });
  return (
    <CheckRow
      {...tick}
      title={name}
      note={failure?.message}
      figure={data && <b>{amount(data.treasury)}</b>}
      figureNote={data && `from ${amount(data.openingTreasury)}`}
    />
  );
}
