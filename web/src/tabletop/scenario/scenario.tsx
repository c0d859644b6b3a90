import type { Scenario } from 'paymaster/api';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { useRead } from '../../api/read';
import { Button } from '../../kit/buttons';
import { TextField } from '../../kit/fields';
import { Buttons, Empty, Notice, Screen, Section } from '../../kit/layout';
import { Loaded } from '../../kit/loaded';
import { Row, Rows } from '../../kit/rows';
import { listed, moment } from '../../kit/wording';
import { useLeague } from '../../session/league';
import { BiddingWar } from '../bidding-war/bidding-war';
import { Cutthroat } from '../cutthroat/cutthroat';
import { upToTable } from '../paths';
import { Rescue } from '../rescue/rescue';
import { MoveDialog, MoveForm } from './moves';
import { ScenarioContext } from './offers';
import { ENDINGS, nameIn, outcomeOf, playersOf } from './wording';

const LATEST_MOVES = 5;

export function ScenarioScreen({ id }: { id: string }): VNode {
  return (
    <Loaded read={useRead('GET /v1/scenarios/{id}', { id })}>
      {(scenario) => (
        <ScenarioContext.Provider value={scenario}>
          <Screen kind={scenario.title} title={playersOf(scenario)} up={upToTable()}>
            <div role="status">
              <WhereItStands scenario={scenario} />
            </div>
            {scenario.kind === 'rescue' && <Rescue state={scenario.state} />}
            {scenario.kind === 'bidding_war' && <BiddingWar state={scenario.state} />}
            {scenario.kind === 'cutthroat' && <Cutthroat state={scenario.state} />}
            <Log moves={scenario.moves} />
            <WaysOut />
          </Screen>
        </ScenarioContext.Provider>
      )}
    </Loaded>
  );
}

function WhereItStands({ scenario }: { scenario: Scenario }): VNode {
  const { status, waitingOn, result } = scenario;
  const isMyMove = waitingOn.includes(useLeague().me.id);
  if (status !== 'active') {
    return (
      <Notice tone={result ? 'good' : 'plain'}>
        <b>{outcomeOf(scenario)}.</b> {result && ENDINGS[result.ending]}
      </Notice>
    );
  }
  if (isMyMove) {
    return (
      <Notice tone="bad">
        <b>Your move.</b>
      </Notice>
    );
  }
  return <Notice>Waiting for {waitingOn.map((id) => nameIn(scenario, id)).join(' and ')}.</Notice>;
}

function Log({ moves }: Pick<Scenario, 'moves'>): VNode {
  const [isWhole, setWhole] = useState(false);
  const shown = isWhole ? moves : moves.slice(-LATEST_MOVES);
  const showAll = setWhole.bind(null, true);
  return (
    <Section title="Moves">
      {shown.length === 0 && <Empty>Nobody has moved yet.</Empty>}
      <Rows>
        {shown.toReversed().map(({ number, summary, recordedAt, sent }) => (
          <Row
            key={number}
            title={summary}
            note={listed(
              moment(recordedAt),
              typeof sent?.reason === 'string' && `“${sent.reason}”`,
            )}
          />
        ))}
      </Rows>
      {shown.length < moves.length && (
        <Buttons>
          <Button onClick={showAll}>Show all moves</Button>
        </Buttons>
      )}
    </Section>
  );
}

function WaysOut(): VNode {
  const [reason, setReason] = useState('');
  return (
    <Buttons>
      <MoveDialog type="concede" text="Concede" look="danger">
        {() => <MoveForm move={{ type: 'concede' }} submit="Concede" look="danger" />}
      </MoveDialog>
      <MoveDialog type="void" text="Void the scenario" look="danger">
        {() => (
          <MoveForm
            move={{ type: 'void', reason: reason.trim() || undefined }}
            submit="Void the scenario"
            look="danger"
          >
            <TextField label="Why?" long value={reason} onChange={setReason} />
          </MoveForm>
        )}
      </MoveDialog>
    </Buttons>
  );
}
