import type { Offer } from 'paymaster/api';
import type { ComponentChildren, VNode } from 'preact';
import { useState } from 'preact/hooks';
import { usePreview } from '../api/read';
import { Form } from '../kit/action';
import { DialogButton } from '../kit/dialog';
import { NumberField } from '../kit/number-field';
import { amount } from '../kit/wording';
import { useLeague } from '../session/league';
import { DealFacts } from './deal-facts';

interface OfferProps {
  /** All of the offer but its price. */
  offer: Omit<Offer, 'price'>;
  onDone: () => void;
  children?: ComponentChildren;
}

export function OfferForm({ offer, onDone, children }: OfferProps): VNode {
  const [price, setPrice] = useState<number>();
  const input = { id: useLeague().league.id, body: { ...offer, price: price ?? 0 } };
  const trial = usePreview('POST /v1/leagues/{id}/deals', price ? input : null);
  return (
    <Form
      route="POST /v1/leagues/{id}/deals"
      input={input}
      submit="Send the offer"
      done="The offer is made"
      onDone={onDone}
    >
      {children}
      <NumberField
        label="Price"
        hint={`${amount(price ?? 0)} c-bills. Nothing moves until the other side accepts.`}
        required
        min={0}
        value={price}
        onChange={setPrice}
      />
      <DealFacts unitId={offer.unitId} deal={trial.data} />
    </Form>
  );
}

export function OfferButton({
  text,
  title,
  ...form
}: Pick<OfferProps, 'offer'> & { text: string; title: string }): VNode {
  return (
    <DialogButton {...{ text, title }}>
      {(close) => <OfferForm {...form} onDone={close} />}
    </DialogButton>
  );
}
