import type { ScoringEntry } from 'paymaster/api';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { NumberField } from '../../kit/number-field';
import { More } from '../../kit/layout';
import { Row, Rows } from '../../kit/rows';
import { counted, spoken, titled } from '../../kit/wording';
import { MoveButton, MoveForm } from '../scenario/moves';
import { type MoveOf, type Offers, useNames, useOption } from '../scenario/offers';
import { Pick } from '../scenario/pick';

export function Scoring(props: { offers: Offers<'score'>; entries: ScoringEntry[] }): VNode {
  return (
    <>
      <Pick label="Against" offers={props.offers} field="againstId" nameOf={useNames()}>
        {(offers) => (
          <Pick label="For" offers={offers} field="cause" nameOf={titled}>
            {([{ move }]) => <Hits move={move} />}
          </Pick>
        )}
      </Pick>
      <Retractions entries={props.entries} />
    </>
  );
}

function Hits({ move }: { move: MoveOf<'score'> }): VNode {
  const [count, setCount] = useState<number>();
  return (
    <MoveForm
      move={{ ...move, count }}
      submit="Score"
      done="Scored"
      onDone={setCount.bind(null, undefined)}
    >
      <NumberField label="How many" placeholder="1" value={count} onChange={setCount} />
    </MoveForm>
  );
}

function Retractions({ entries }: { entries: ScoringEntry[] }): VNode | null {
  const nameOf = useNames();
  const offers = useOption('retract_score')?.offers;
  if (!offers) return null;
  return (
    <More label="Take back a score">
      <Rows>
        {entries.toReversed().map(({ number, points, cause, againstId }) => {
          const offer = offers.find(({ move }) => move.entry === number);
          const title = `${counted(points, 'point')} for ${spoken(cause)}`;
          return (
            offer && (
              <Row key={number} title={title} note={`Against ${nameOf(againstId)}`}>
                <MoveButton move={offer.move} label={`Take back ${title}`}>
                  Take back
                </MoveButton>
              </Row>
            )
          );
        })}
      </Rows>
    </More>
  );
}
