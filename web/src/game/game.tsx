import type { Mission } from 'paymaster/api';
import type { ComponentChildren, VNode } from 'preact';
import { useRead } from '../api/read';
import { Columns, Screen, Section, type Up } from '../kit/layout';
import { Loaded } from '../kit/loaded';
import { amount, day, listed } from '../kit/wording';
import { SomethingWrong } from '../record/something-wrong';
import { useLeague } from '../session/league';
import { to } from '../shell/paths';
import { Briefings } from './briefings';
import { GameState } from './games';
import { NextMove, OtherMoves } from './moves';
import { gameTitle, isUnderWay, matchUp, partiesOf, useActing } from './parties';
import { PartySheet } from './party-sheet';
import { useChangedReport } from './report-guards';
import { Rulings } from './rulings';
import { TheMoney } from './the-money';
import { WhatChanged } from './what-changed';
import { WhereItStands } from './where-it-stands';

export function Game({ id }: { id: string }): VNode {
  const mission = useRead('GET /v1/missions/{id}', { id });
  return <Loaded read={mission}>{(found) => <GameSheet mission={found} />}</Loaded>;
}

interface SheetProps {
  mission: Mission;
  up?: Up;
  /** In place of the member's own next move. */
  children?: ComponentChildren;
}

export function GameSheet({ mission, up, children }: SheetProps): VNode {
  const { report, maxTons, maxBattleValue, playedOn, createdAt } = mission;
  const acting = useActing(mission);
  const changed = useChangedReport(mission);
  const stop = (useLeague().isOrganizer || acting) && changed;
  return (
    <Screen
      kind={gameTitle(mission)}
      title={matchUp(mission)}
      subtitle={
        <>
          <GameState mission={mission} />{' '}
          {listed(
            day(playedOn ?? createdAt),
            maxTons !== null && `up to ${amount(maxTons)} t`,
            maxBattleValue !== null && `up to BV ${amount(maxBattleValue)}`,
            report?.atClub && 'at the club',
          )}
        </>
      }
      up={up ?? { href: to.games(), label: 'Games' }}
    >
      <WhereItStands {...{ mission, acting }} />
      <Rulings mission={mission} />
      {report && isUnderWay(mission) && (
        <>
          <WhatChanged {...{ mission, acting }} />
          <TheMoney {...{ mission, acting }} />
        </>
      )}
      {report && (report.title ?? report.story) !== null && (
        <Section title={report.title ?? 'The story'}>
          <p class="story">{report.story}</p>
        </Section>
      )}
      <Briefings mission={mission} />
      <Columns>
        {partiesOf(mission).map((party) => (
          <PartySheet key={party.companyId} {...{ mission, party }} />
        ))}
      </Columns>
      {!stop && <OtherMoves {...{ mission, acting }} />}
      <SomethingWrong href={to.mend('games', mission.id)} />
      {stop ?? children ?? <NextMove {...{ mission, acting }} />}
    </Screen>
  );
}
