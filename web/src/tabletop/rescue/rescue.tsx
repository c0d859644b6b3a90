import type { RescueForce, RescueState } from 'paymaster/api';
import type { VNode } from 'preact';
import { Columns, Facts, Notice, Section, Tag } from '../../kit/layout';
import { Row, Rows } from '../../kit/rows';
import { amount, listed, titled } from '../../kit/wording';
import { useLeague } from '../../session/league';
import { MoveButton, MoveSection } from '../scenario/moves';
import { useNames } from '../scenario/offers';
import { Bidding } from './bidding';
import { DeclareForce } from './declare-force';
import { ReportTurn } from './report-turn';
import { SealWeather, WeatherStrip } from './weather';

export function Rescue({ state }: { state: RescueState }): VNode {
  const { phase, guards, rescueParty, turn, holeClosedOnTurn } = state;
  const { me } = useLeague();
  const own = [guards, rescueParty].find((force) => force?.memberId === me.id);
  if (phase === 'bidding') return <Bidding state={state} />;
  return (
    <>
      {turn !== null && <ThisTurn state={state} />}
      {holeClosedOnTurn !== null && (
        <Notice>
          The hole in the sky closed on turn {holeClosedOnTurn}, and Shemyazaz arrived.
        </Notice>
      )}
      <Columns>
        <MoveSection type="declare_force" title="Your force">
          {(offers) => own && <DeclareForce offers={offers} maxTons={own.maxTons} />}
        </MoveSection>
        <MoveSection type="seal_weather" title="Plan the weather">
          {(offers) => <SealWeather offers={offers} />}
        </MoveSection>
        <MoveSection type="reveal_weather" title="This turn's weather">
          {([{ move }]) => (
            <MoveButton move={move} look="primary">
              Reveal the weather
            </MoveButton>
          )}
        </MoveSection>
        <MoveSection type="report_turn" title="The end of the turn">
          {(offers) => own && <ReportTurn key={turn} {...{ offers, state }} mechs={own.mechs} />}
        </MoveSection>
        <div class="sections">
          {state.weatherSealed && <WeatherStrip state={state} />}
          {guards && <Force title="The Guards" force={guards} />}
          {rescueParty && <Force title="The Rescue party" force={rescueParty} />}
        </div>
      </Columns>
    </>
  );
}

function ThisTurn({ state: { turn, weather, maxAttackRange } }: { state: RescueState }): VNode {
  const range = maxAttackRange !== null && { 'Attacks reach': `${maxAttackRange} hexes` };
  return <Facts facts={{ Turn: turn, Weather: titled(weather ?? 'sealed'), ...range }} />;
}

function Force({ title, force }: { title: string; force: RescueForce }): VNode {
  const { memberId, maxTons, mechs } = force;
  return (
    <Section title={title}>
      <Rows>
        <Row title={<b>{useNames()(memberId)}</b>} figureNote={`up to ${amount(maxTons)} t`} />
        {mechs.map(({ number, name, tons, command, reserve, operative, ...mech }) => (
          <Row
            key={number}
            title={name}
            note={listed(
              tons !== null && `${amount(tons)} t`,
              command && 'Command mech',
              reserve && 'reserve',
              mech.destroyed && 'destroyed',
              !mech.hasLeg && 'no legs',
              !mech.deployed && 'off the map',
            )}
            figure={!operative && <Tag tone="bad">Out</Tag>}
          />
        ))}
      </Rows>
    </Section>
  );
}
