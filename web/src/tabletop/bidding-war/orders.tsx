import type { BiddingWarState } from 'paymaster/api';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { binder } from '../../kit/binder';
import { TextField } from '../../kit/fields';
import { Buttons, Notice } from '../../kit/layout';
import { Toggle } from '../../kit/taps';
import { titled } from '../../kit/wording';
import { MoveDialog, MoveForm } from '../scenario/moves';
import { type MoveOf, useScenario } from '../scenario/offers';
import { Pick } from '../scenario/pick';
import { modelNameIn, useCoffinNames } from './names';
import { Extraction, TokensForm } from './tokens';

/** What a player can do with their models once the coffins are filled. */
export function Orders({ state }: { state: BiddingWarState }): VNode {
  const coffinName = useCoffinNames();
  const modelName = modelNameIn.bind(null, state);
  const byModel = { label: 'Model', field: 'model', nameOf: modelName } as const;
  const lastMove = useScenario().moves.at(-1)?.sent;
  const rolled = lastMove?.wip === undefined ? undefined : state.wipRolls.at(-1);
  return (
    <>
      {rolled && (
        <Notice tone={rolled.passed ? 'good' : 'bad'}>
          {modelName(rolled.model)} {rolled.passed ? 'passed' : 'failed'} the WIP roll:{' '}
          {rolled.value} against {rolled.wip}.
        </Notice>
      )}
      <Buttons>
        <MoveDialog type="add_model" text="Add a model">
          {() => <NewModel />}
        </MoveDialog>
        <MoveDialog type="extract_tokens" text="Extract tokens">
          {(offers) => (
            <Pick {...byModel} offers={offers}>
              {(own) => (
                <Pick label="Coffin" offers={own} field="coffin" nameOf={coffinName}>
                  {(ways) => <Extraction offers={ways} />}
                </Pick>
              )}
            </Pick>
          )}
        </MoveDialog>
        <MoveDialog type="pick_up_tokens" text="Pick up tokens">
          {(offers) => (
            <Pick {...byModel} offers={offers}>
              {([offer]) => <TokensForm offer={offer} submit="Pick up" />}
            </Pick>
          )}
        </MoveDialog>
        <MoveDialog type="take_tokens" text="Take from a friend">
          {(offers) => (
            <Pick {...byModel} offers={offers}>
              {(own) => (
                <Pick label="From" offers={own} field="from" nameOf={modelName}>
                  {([offer]) => <TokensForm offer={offer} submit="Take" />}
                </Pick>
              )}
            </Pick>
          )}
        </MoveDialog>
        <MoveDialog type="set_model_state" text="Change a model's state">
          {(offers) => (
            <Pick {...byModel} offers={offers}>
              {(own) => (
                <Pick label="It is now" offers={own} field="state" nameOf={titled}>
                  {([{ move }]) => <MoveForm move={move} submit="Change it" />}
                </Pick>
              )}
            </Pick>
          )}
        </MoveDialog>
        <MoveDialog type="end_turn" text="End your turn" look="primary">
          {() => <EndTurn />}
        </MoveDialog>
      </Buttons>
    </>
  );
}

function NewModel(): VNode {
  const [move, setMove] = useState<MoveOf<'add_model'>>({ type: 'add_model', name: '' });
  const field = binder(move, setMove);
  return (
    <MoveForm move={move} submit="Add it">
      <TextField label="Name" required {...field('name')} />
      <div class="ticks">
        <Toggle label="Specialist" {...field('specialist', false)} />
        <Toggle label="Hacker" {...field('hacker', false)} />
        <Toggle label="Baggage" {...field('baggage', false)} />
        <Toggle label="Marker" {...field('marker', false)} />
      </div>
    </MoveForm>
  );
}

function EndTurn(): VNode {
  const [beganInRetreat, setRetreat] = useState(false);
  return (
    <MoveForm move={{ type: 'end_turn', beganInRetreat }} submit="End the turn">
      <Toggle label="I began this turn in Retreat" value={beganInRetreat} onChange={setRetreat} />
    </MoveForm>
  );
}
