import type { Design, Purchase } from 'paymaster/api';
import type { VNode } from 'preact';
import type { Attempt } from '../api/write';
import { Quoted } from '../company/quoted';
import type { TaggedRoster } from '../company/roster';
import { battleValueTold, buildOf, crewTold, designName } from '../company/wording';
import type { Bound } from '../kit/binder';
import { Button } from '../kit/buttons';
import { DialogButton } from '../kit/dialog';
import { Line, Row, Rows } from '../kit/rows';
import { stored } from '../kit/stored';
import { amount, counted, listed } from '../kit/wording';

/** A purchase that is not made yet, with its design as the shop showed it. */
export interface Wanted {
  design: Design;
  purchase: Purchase;
}

type BasketProps = Bound<Wanted[]> & { roster: TaggedRoster };

function priceOf({ design, purchase: { faction, factionPoints } }: Wanted): number {
  const prices = design.discounts?.find((discount) => discount.faction === faction)?.prices;
  return prices?.find(({ points }) => points === factionPoints)?.price ?? design.cost;
}

/** The shop's bar while the basket has something in it. */
export function Basket(props: BasketProps): VNode {
  const { value: basket, roster } = props;
  const total = (of: (wanted: Wanted) => number | null): number =>
    basket.reduce((sum, wanted) => sum + (of(wanted) ?? 0), 0);
  const [cost, { treasury }] = [total(priceOf), roster.company];
  return (
    <>
      {cost > treasury && <p class="refusal">That is {amount(cost - treasury)} too much.</p>}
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

function Checkout({ value: basket, onChange, roster }: BasketProps): VNode {
  const units = counted(basket.length, 'unit');
  const buy = basket.map(({ purchase }) => purchase);
  return (
    <Quoted
      route="POST /v1/companies/{id}/orders"
      input={{ id: roster.company.id, ifMatch: roster.ifMatch, body: { buy } }}
      kept={stored<Attempt>(`basket-attempt:${roster.company.id}`)}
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
              key={place}
              title={<b>{name}</b>}
              note={listed(buildOf(design), crew && crewTold(crew))}
              figure={
                <Button
                  look="quiet"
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
