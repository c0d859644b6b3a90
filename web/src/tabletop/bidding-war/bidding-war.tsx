import type { BiddingWarPlayer, BiddingWarState } from 'paymaster/api';
import type { VNode } from 'preact';
import { Columns, Empty, Facts, Notice, Section, Tag } from '../../kit/layout';
import { Row, Rows } from '../../kit/rows';
import { counted, listed, titled } from '../../kit/wording';
import { MoveForm, MoveSection } from '../scenario/moves';
import { useNames, useScenario } from '../scenario/offers';
import { Pick } from '../scenario/pick';
import { modelNameIn, useCoffinNames } from './names';
import { Orders } from './orders';
import { TokensForm } from './tokens';

interface Showing {
  state: BiddingWarState;
}

export function BiddingWar({ state }: Showing): VNode {
  const { phase, round, looseTokens, pickedCoffin, players } = state;
  const coffinName = useCoffinNames();
  const picked = pickedCoffin && coffinName(pickedCoffin);
  return (
    <>
      {phase === 'play' && <Facts facts={{ Round: round, 'Loose tokens': looseTokens }} />}
      {players.map(
        ({ memberId, allocation }) =>
          allocation !== null && (
            <Notice key={memberId}>
              You have sealed {counted(allocation, 'token')} for {picked}.
            </Notice>
          ),
      )}
      <Columns>
        <div class="sections">
          <MoveSection type="pick_coffin" title="Pick a coffin">
            {(offers) => (
              <Pick label="Coffin" offers={offers} field="coffin" nameOf={coffinName}>
                {([{ move }]) => <MoveForm move={move} submit="Pick it" />}
              </Pick>
            )}
          </MoveSection>
          <MoveSection type="seal_allocation" title={`Your tokens for ${picked ?? ''}`}>
            {([offer]) => <TokensForm key={picked} offer={offer} submit="Seal" />}
          </MoveSection>
          {phase === 'play' && <Orders state={state} />}
          {players.map((player) => (
            <Player key={player.memberId} {...{ state, player }} />
          ))}
        </div>
        <Coffins state={state} />
      </Columns>
    </>
  );
}

function Coffins({ state: { coffins, allocations, pickedCoffin } }: Showing): VNode {
  const [nameOf, coffinName] = [useNames(), useCoffinNames()];
  const isActive = useScenario().status === 'active';
  return (
    <Section title="Tech-Coffins">
      <Rows>
        {coffins.map(({ coffin, tokens, open }) => {
          const shares = allocations.find((each) => each.coffin === coffin)?.shares;
          const putIn = shares?.map((share) => `${nameOf(share.memberId)} put in ${share.tokens}`);
          return (
            <Row
              key={coffin}
              title={coffinName(coffin)}
              note={putIn?.join(', ') ?? (coffin === pickedCoffin ? 'Being filled' : 'Not picked')}
              figure={shares && counted(tokens, 'token')}
              figureNote={isActive && open && <Tag tone="good">Open</Tag>}
            />
          );
        })}
      </Rows>
    </Section>
  );
}

function Player({ state, player }: Showing & { player: BiddingWarPlayer }): VNode {
  const { memberId, tokensLeft, sealed, score } = player;
  const name = useNames()(memberId);
  const models = state.models.filter((model) => model.memberId === memberId);
  if (state.phase !== 'play') {
    return (
      <Section title={name} aside={sealed && <Tag tone="good">Sealed</Tag>}>
        <Empty>{counted(tokensLeft, 'token')} to put in.</Empty>
      </Section>
    );
  }
  return (
    <Section title={name} aside={<span>{counted(score, 'point')}</span>}>
      {models.length === 0 && <Empty>No model has been added.</Empty>}
      <Rows>
        {models.map(({ number, tokens, capacity, ...model }) => (
          <Row
            key={number}
            title={modelNameIn(state, number)}
            note={listed(
              model.hacker ? 'hacker' : model.specialist && 'specialist',
              model.baggage && 'baggage',
            )}
            figure={
              model.state === 'active' ? (
                `carries ${tokens} of ${capacity}`
              ) : (
                <Tag tone={model.state === 'down' ? 'bad' : 'plain'}>{titled(model.state)}</Tag>
              )
            }
          />
        ))}
      </Rows>
    </Section>
  );
}
