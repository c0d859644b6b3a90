import type { Design, Purchase, Roster } from 'paymaster/api';
import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { usePreview } from '../api/read';
import type { Input } from '../api/routes';
import { Quoted } from '../company/quoted';
import type { TaggedRoster } from '../company/roster';
import { battleValueTold, buildOf, crewTold, designName } from '../company/wording';
import type { Bound } from '../kit/binder';
import { Button, Refusal } from '../kit/buttons';
import { DialogButton } from '../kit/dialog';
import { Line, Row, Rows } from '../kit/rows';
import { useDraft } from '../kit/stored';
import { amount, counted, listed } from '../kit/wording';

/** A purchase that is not made yet, with its design as the shop showed it. */
export interface Wanted {
  design: Design;
  purchase: Purchase;
}

type BasketProps = Bound<Wanted[]> & { roster: TaggedRoster };

/**
 * Each purchase carries the id that its unit will have. So one that was bought leaves the basket as
 * soon as the roster shows it, even if the server's answer was lost.
 */
export function useBasket({ company, units }: Roster): Bound<Wanted[]> {
  const [kept, onChange] = useDraft<Wanted[]>(`basket:${company.id}`, []);
  const value = kept.filter(({ purchase }) => !units.some(({ id }) => id === purchase.id));
  useEffect(() => {
    if (value.length < kept.length) onChange(value);
  });
  return { value, onChange };
}

const ordersFor = ({ value, roster }: BasketProps): Input<'POST /v1/companies/{id}/quote'> => ({
  id: roster.company.id,
  body: { buy: value.map(({ purchase }) => purchase) },
});

/** The shop's bar while the basket has something in it. */
export function Basket(props: BasketProps): VNode {
  const { value: basket, roster } = props;
  const asked = usePreview('POST /v1/companies/{id}/quote', ordersFor(props), { isQuote: true });
  const { data: quote } = asked;
  return (
    <>
      <Refusal of={asked} />
      {quote && quote.shortfall > 0 && (
        <p class="refusal">That is {amount(quote.shortfall)} too much.</p>
      )}
      <Line
        title={<b>{quote ? amount(quote.price) : asked.failure ? 'No price' : '…'}</b>}
        note={listed(
          `of ${amount(roster.company.treasury)}`,
          quote && `${amount(quote.tons)} t`,
          quote && battleValueTold(quote),
        )}
      />
      <DialogButton look="primary" text={`Basket (${basket.length})`} title="The basket">
        {() => <Checkout {...props} />}
      </DialogButton>
    </>
  );
}

function Checkout(props: BasketProps): VNode {
  const { value: basket, onChange, roster } = props;
  const units = counted(basket.length, 'unit');
  return (
    <Quoted
      route="POST /v1/companies/{id}/orders"
      input={{ ...ordersFor(props), ifMatch: roster.ifMatch }}
      submit={`Buy ${units}`}
      done={`Bought ${units}`}
      onDone={onChange.bind(null, [])}
    >
      <Rows>
        {basket.map(({ design, purchase }, place) => {
          const name = purchase.name ?? designName(design);
          const crew = roster.pilots.find(({ id }) => id === purchase.pilotId);
          return (
            <Row
              key={purchase.id}
              title={<b>{name}</b>}
              note={listed(buildOf(design), crew && crewTold(crew))}
              figure={
                <Button
                  look="quiet"
                  busy={false}
                  label={`Remove ${name}`}
                  onClick={onChange.bind(null, basket.toSpliced(place, 1))}
                >
                  Remove
                </Button>
              }
            />
          );
        })}
      </Rows>
    </Quoted>
  );
}
