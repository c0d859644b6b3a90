import type { CutthroatPlayer, CutthroatState } from 'paymaster/api';
import type { VNode } from 'preact';
import { Columns, Facts, Section, Tag } from '../../kit/layout';
import { Row, Rows } from '../../kit/rows';
import { amount, counted, listed, titled } from '../../kit/wording';
import { useLeague } from '../../session/league';
import { MoveSection } from '../scenario/moves';
import { useNames } from '../scenario/offers';
import { Adjustments } from './adjustments';
import { Losses } from './losses';
import { Scoring } from './scoring';
import { ChooseEmpire, SealPlacements } from './setup';

export function Cutthroat({ state }: { state: CutthroatState }): VNode {
  const { me } = useLeague();
  const own = state.phase === 'play' && state.players.find(({ memberId }) => memberId === me.id);
  return (
    <>
      {own && <Facts facts={{ 'Your score': amount(own.score), Level: titled(own.level) }} />}
      <Columns>
        <MoveSection type="choose_empire" title="Your empire">
          {() => <ChooseEmpire empires={state.empires} />}
        </MoveSection>
        <MoveSection type="seal_placements" title="Place your ships">
          {([{ move }]) => <SealPlacements example={move} ships={state.ships} />}
        </MoveSection>
        <MoveSection type="score" title="Score">
          {(offers) => (
            <>
              <Scoring offers={offers} entries={state.scoring} />
              <Losses ships={state.ships} />
            </>
          )}
        </MoveSection>
        <div class="sections">
          {state.players.map((player) => (
            <Fleet key={player.memberId} {...{ state, player }} />
          ))}
          <Adjustments ships={state.ships} />
        </div>
      </Columns>
    </>
  );
}

function Fleet({ state, player }: { state: CutthroatState; player: CutthroatPlayer }): VNode {
  const { memberId, empire, status, sealed, score, percent, level, handicap } = player;
  const isPlaying = state.phase === 'play';
  const tag = status === 'playing' ? !isPlaying && sealed && 'sealed' : status;
  const ships = state.ships.filter((ship) => ship.memberId === memberId);
  return (
    <Section
      title={useNames()(memberId)}
      aside={tag && <Tag tone={tag === 'sealed' ? 'good' : 'bad'}>{titled(tag)}</Tag>}
    >
      <Rows>
        <Row
          title={empire ? <b>{titled(empire)}</b> : 'No empire yet'}
          note={handicap > 0 && `A handicap of ${counted(handicap, 'point')}`}
          figure={isPlaying && <b>{counted(score, 'point')}</b>}
          figureNote={isPlaying && listed(titled(level), percent !== null && `${amount(percent)}%`)}
        />
        {ships.map(({ number, name, bpv, section, placement, destroyed }) => (
          <Row
            key={number}
            title={name}
            note={listed(
              `Ship ${number}`,
              `${amount(bpv)} BPV`,
              section && `section ${section}`,
              placement && `hex ${placement.hex}, facing ${placement.facing}`,
            )}
            figure={destroyed && <Tag tone="bad">Destroyed</Tag>}
          />
        ))}
      </Rows>
    </Section>
  );
}
