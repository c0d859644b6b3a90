import type { Mission } from 'paymaster/api';
import type { VNode } from 'preact';
import { useRead } from '../api/read';
import { Columns, Screen, Section } from '../kit/layout';
import { Loaded } from '../kit/loaded';
import { amount, day, listed } from '../kit/wording';
import { to } from '../shell/paths';
import { GameState } from './games';
import { NextMove, OtherMoves, WhereItStands } from './moves';
import { gameTitle, matchUp, partiesOf, useActing, usePartyNames } from './parties';
import { PartySheet } from './party-sheet';

export function Game({ id }: { id: string }): VNode {
  const mission = useRead('GET /v1/missions/{id}', { id });
  return <Loaded read={mission}>{(found) => <GameSheet mission={found} />}</Loaded>;
}

function GameSheet({ mission }: { mission: Mission }): VNode {
  const { report, maxTons, maxBattleValue, playedOn, createdAt } = mission;
  const nameOf = usePartyNames();
  const acting = useActing(mission);
  return (
    <Screen
      kind={gameTitle(mission)}
      title={matchUp(mission, nameOf)}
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
      up={{ href: to.games(), label: 'Games' }}
    >
      <WhereItStands {...{ mission, acting }} />
      {report && (report.title ?? report.story) !== null && (
        <Section title={report.title ?? 'The story'}>
          <p class="story">{report.story}</p>
        </Section>
      )}
      <Columns>
        {partiesOf(mission).map((party) => (
          <PartySheet key={party.companyId} {...{ mission, party }} />
        ))}
      </Columns>
      <OtherMoves {...{ mission, acting }} />
      <NextMove {...{ mission, acting }} />
    </Screen>
  );
}
