import type { HoldUp, Round, RoundTable, Washup } from 'paymaster/api';
import type { VNode } from 'preact';
import { useRead } from '../../api/read';
import { Briefing, BriefingButton } from '../../game/briefings';
import { GameState } from '../../game/games';
import { gameTitle } from '../../game/parties';
import { matchUpAt } from '../../game/table-row';
import { ExplainedAction } from '../../kit/explained-action';
import { Bar, Buttons, Columns, Screen, Section } from '../../kit/layout';
import { Loaded } from '../../kit/loaded';
import { Row, Rows } from '../../kit/rows';
import { listed } from '../../kit/wording';
import { useLeague } from '../../session/league';
import { useSeasons } from '../../session/league-reads';
import { to, upToDesk } from '../../shell/paths';
import { CopyOffer } from '../backups';
import { AddTableButton } from './add-table';
import { DigestButton } from './digest';
import { isOn, progressOf } from './rounds';
import { SettleButton, useOpenWashups } from './settle';

export function RoundScreen({ id }: { id: string }): VNode {
  const round = useRead('GET /v1/rounds/{id}', { id });
  return <Loaded read={round}>{(found) => <Night round={found} />}</Loaded>;
}

function Night({ round }: { round: Round }): VNode {
  const { id, number, tables, byeCompanyName } = round;
  const { isOrganizer, league } = useLeague();
  const isOfThisSeason = useSeasons().data?.items[0]?.id === round.seasonId;
  const washups = useOpenWashups(tables.map(({ missionId }) => missionId));
  const isUnplayed = tables.some(isOn) && tables.every(({ result }) => result === null);
  const isPlayed =
    tables.some(({ result }) => result !== null) &&
    tables.every((table) => table.result !== null || !isOn(table));
  return (
    <Screen
      kind="Club night"
      title={`Round ${number}`}
      subtitle={listed(progressOf(round), byeCompanyName && `${byeCompanyName} has the bye`)}
      up={upToDesk()}
    >
      {isOrganizer && isPlayed && <CopyOffer leagueId={league.id} />}
      <Briefing text={round.briefing} />
      <Columns>
        {tables.map((table) => (
          <Table key={table.number} {...{ table, washups }} />
        ))}
      </Columns>
      {isOrganizer && tables.some(({ waitingOn }) => waitingOn.length > 0) && (
        <small>Tap whoever is awaited to do it for them.</small>
      )}
      {isOrganizer && isOfThisSeason && (
        <Buttons>
          <AddTableButton round={round} />
          <BriefingButton route="PATCH /v1/rounds/{id}" of={round} />
          {isUnplayed && <CallOff id={id} />}
        </Buttons>
      )}
      <Bar>
        <DigestButton roundId={id} />
        {isOrganizer && <SettleButton washups={washups} />}
      </Bar>
    </Screen>
  );
}

function Table({ table, washups }: { table: RoundTable; washups: Washup[] }): VNode {
  const { number, missionId, result, waitingOn, status } = table;
  const placeOf = ({ code, companyId }: HoldUp): string => {
    const washup = washups.find((each) => each.companyId === companyId);
    if (code === 'run_washup' && washup) return to.washup(washup.id);
    return (code === 'sign_mission' ? to.sign : to.game)(missionId, companyId);
  };
  return (
    <Section title={`Table ${number}`} aside={<GameState mission={table} />}>
      <Rows>
        <Row
          href={to.game(missionId)}
          title={matchUpAt(table)}
          note={listed(result, gameTitle(table))}
        />
        {table.awaitsOrganizer && (
          <Awaited href={to.game(missionId)} what="an organizer to confirm" />
        )}
        {status === 'signed' ? (
          <Awaited href={to.report(missionId)} what="the report" />
        ) : (
          waitingOn.map((holdUp) => (
            <Awaited
              key={holdUp.companyId}
              href={placeOf(holdUp)}
              what={`${holdUp.companyName} ${STEPS[holdUp.code] ?? ''}`}
            />
          ))
        )}
      </Rows>
    </Section>
  );
}

const STEPS: Partial<Record<HoldUp['code'], string>> = {
  sign_mission: 'to sign',
  confirm_report: 'to confirm',
  resolve_dispute: 'to end the dispute',
  run_washup: 'to wash up',
};

function Awaited({ href, what }: { href: string; what: string }): VNode {
  const { isOrganizer } = useLeague();
  return (
    <Row
      href={isOrganizer ? href : undefined}
      title={<span class="plain">Waiting for {what}</span>}
    />
  );
}

function CallOff({ id }: { id: string }): VNode {
  return (
    <ExplainedAction
      route="POST /v1/rounds/{id}/cancel"
      input={(reason) => ({ id, body: { reason } })}
      look="danger"
      text="Call the round off"
      done="The round is called off"
    >
      <p>Every table is cancelled, and the bye is taken back.</p>
    </ExplainedAction>
  );
}
