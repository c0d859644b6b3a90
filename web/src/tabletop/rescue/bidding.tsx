import type { RescueState } from 'paymaster/api';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { NumberField } from '../../kit/number-field';
import { Columns, Facts } from '../../kit/layout';
import { amount } from '../../kit/wording';
import { MoveButton, MoveForm, MoveSection } from '../scenario/moves';
import { type Offer, useNames } from '../scenario/offers';

export function Bidding({ state: { bids, maxBid } }: { state: RescueState }): VNode {
  const nameOf = useNames();
  const last = bids.at(-1);
  return (
    <>
      {last && (
        <Facts facts={{ 'Lowest bid': `${amount(last.tons)} t`, By: nameOf(last.memberId) }} />
      )}
      <Columns>
        <MoveSection type="bid" title="Bid">
          {([offer]) => <Bid key={bids.length} offer={offer} suggested={maxBid ?? undefined} />}
        </MoveSection>
        <MoveSection type="drop_out" title="Stop bidding">
          {([{ move }]) => <MoveButton move={move}>Drop out</MoveButton>}
        </MoveSection>
      </Columns>
    </>
  );
}

function Bid({ offer, suggested }: { offer: Offer<'bid'>; suggested?: number }): VNode {
  const [tons, setTons] = useState(suggested);
  const least = `At least ${offer.range?.min ?? 0}`;
  return (
    <MoveForm move={{ type: 'bid', tons: tons ?? 0 }} submit="Bid">
      <NumberField
        label="Tons"
        required
        hint={suggested ? `${least}, and at most ${amount(suggested)}.` : `${least}.`}
        value={tons}
        onChange={setTons}
      />
    </MoveForm>
  );
}
