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

/** Each unit in it has the id that it will be bought under, so it leaves once the roster has it, even if no answer came. */
export function useBasket({ company, units }: Roster): Bound<Wanted[]> {
  const [kept, onChange] = useDraft<Wanted[]>(`basket:${company.id}`, []);
  const value = kept.filter(({ purchase }) => !units.some(({ id }) => id === purchase.id));
  useEffect(() => {
    if (value.length < kept.length) onChange(value);
  });
  return { value, onChange };
}

const ordersFor = ({ value, roster }: BasketProps): Input<'POST /v1/companies/{id}/orders'> => ({
  id: roster.company.id,
  body: { buy: value.map(({ purchase }) => purchase) },
});

function priceOf({ design, purchase: { faction, factionPoints } }: Wanted): number {
  const prices = design.discounts?.find((discount) => discount.faction === faction)?.prices;
  return prices?.find(({ points }) => points === factionPoints)?.price ?? design.cost;
}

/** The shop's bar while the basket has something in it. */
export function Basket(props: BasketProps): VNode {
  const { value: basket, roster } = props;
  const total = (of: (wanted: Wanted) => number | null): number =>
    basket.reduce((sum, wanted) => sum + (of(wanted) ?? 0), 0);
  const { treasury } = roster.company;
  const quote = usePreview('POST /v1/companies/{id}/orders', ordersFor(props));
  // A basket that is refused has no quote, but its player needs to see how far over it is.
  const cost =
    quote.isCurrent && quote.data ? treasury - quote.data.company.treasury : total(priceOf);
  return (
    <>
      {cost > treasury ? (
        <p class="refusal">That is {amount(cost - treasury)} too much.</p>
      ) : (
        <Refusal of={quote} />
      )}
      <Line
        title={<b>{amount(cost)}</b>}
        note={listed(
          `of ${amount(treasury)}`,
          `${amount(total(({ design }) => design.tons))} t`,
          battleValueTold({ battleValue: total(({ design }) => design.battleValue) }),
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
