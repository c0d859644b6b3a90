import type { Choices, Mission, Washup } from 'paymaster/api';
import type { VNode } from 'preact';
import { all, usePreview, useRead } from '../api/read';
import { type TaggedRoster, useRoster } from '../company/roster';
import { UndoLast } from '../company/undo-last';
import { gameTitle } from '../game/parties';
import { Action } from '../kit/action';
import { Button } from '../kit/buttons';
import { Bar, Buttons, Notice, Screen } from '../kit/layout';
import { Loaded } from '../kit/loaded';
import { spoken } from '../kit/wording';
import { Entries } from '../record/entries';
import { useLeague } from '../session/league';
import { to } from '../shell/paths';
import { toTop, useParam } from '../shell/routes';
import { NextStage } from './next-stage';
import { Stages, Treasuries } from './stages';
import { THE_DEFAULTS, useTicks } from './ticks';

export function WashupScreen({ id }: { id: string }): VNode {
  const washup = useRead('GET /v1/washups/{id}', { id });
  const mission = useRead(
    'GET /v1/missions/{id}',
    washup.data ? { id: washup.data.missionId } : null,
  );
  const roster = useRoster(washup.data?.companyId);
  return (
    <Loaded read={all(washup, mission, roster)}>
      {(data) => <WashupSheet washup={data[0]} mission={data[1]} roster={data[2]} />}
    </Loaded>
  );
}

export interface Settling {
  washup: Washup;
  mission: Mission;
  roster: TaggedRoster;
}

function WashupSheet(settling: Settling): VNode {
  const { washup, mission, roster } = settling;
  const { id, companyId, nextStage } = washup;
  const isMine = useLeague().actsFor(companyId);
  const [by, setBy] = useParam('by');
  return (
    <Screen
      kind={`Wash-up · game ${washup.game}`}
      title={roster.company.name}
      up={{ href: to.game(mission.id, companyId), label: gameTitle(mission) }}
    >
      {washup.corrections.length > 0 && (
        <Notice>
          <p>
            <b>This game was corrected later.</b> These lines were booked on top of the stages
            below.
          </p>
          <Entries entries={washup.corrections} />
        </Notice>
      )}
      {isMine && nextStage && by === 'stage' && (
        <NextStage
          key={nextStage}
          {...settling}
          name={nextStage}
          onDefaults={setBy.bind(null, undefined)}
        />
      )}
      {isMine && nextStage && by !== 'stage' && (
        <ByDefault {...settling} onChoose={setBy.bind(null, 'stage')} />
      )}
      {!(isMine && nextStage) && (
        <>
          <Treasuries washup={washup} label={nextStage ? 'So far' : 'Closing treasury'} />
          <Buttons>
            {isMine && (
              <Button look="primary" href={to.company(companyId)}>
                See the company
              </Button>
            )}
            <Button href={`/washups/${id}`}>Printable sheet</Button>
          </Buttons>
          {isMine && roster.company.gamesPlayed === washup.game && (
            <UndoLast companyId={companyId} />
          )}
          <Stages washup={washup} mission={mission} />
        </>
      )}
    </Screen>
  );
}

/** The rest of the wash-up as the ticks made so far and the defaults would settle it, and the button that does so. */
function ByDefault({
  washup,
  mission,
  roster,
  onChoose,
}: Settling & { onChoose: () => void }): VNode {
  const [ticks, , forget] = useTicks(washup);
  const ticked = washup.stages.filter(
    ({ name, status }) => status === 'pending' && Object.keys(ticks[name] ?? {}).length > 0,
  );
  const body = ticked.reduce<Choices>((chosen, { name }) => ({ ...chosen, ...ticks[name] }), {});
  const input = { id: washup.id, body };
  const preview = usePreview('POST /v1/washups/{id}/run', input);
  return (
    <>
      {ticked.length > 0 && (
        <Notice>
          <p>Your choices for {ticked.map(({ name }) => spoken(name)).join(' and ')} are kept.</p>
          <Button onClick={forget}>Forget my choices</Button>
        </Notice>
      )}
      <Loaded read={preview}>
        {(settled) => (
          <>
            <Treasuries washup={settled} label="Would close at" />
            <Notice>
              <b>A preview.</b> {THE_DEFAULTS}
            </Notice>
            <Stages washup={settled} mission={mission} before={washup} />
          </>
        )}
      </Loaded>
      <Bar>
        <Button onClick={onChoose}>Stage by stage</Button>
        <Action
          route="POST /v1/washups/{id}/run"
          input={{ ...input, ifMatch: roster.ifMatch }}
          look="primary"
          disabled={!preview.isCurrent}
          done="The wash-up is closed"
          onDone={toTop}
        >
          {ticked.length > 0 ? 'Book all this' : 'Take the defaults'}
        </Action>
      </Bar>
    </>
  );
}
