import type { Roster } from 'paymaster/api';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { useOptions, useRoster } from '../company/roster';
import { sitterIn } from '../company/wording';
import { DialogButton } from '../kit/dialog';
import { type Choice, namedChoices, Select, TextField } from '../kit/fields';
import { Buttons, Section } from '../kit/layout';
import { Row, Rows } from '../kit/rows';
import { Segmented } from '../kit/taps';
import { amount, listed } from '../kit/wording';
import { useActiveCompanies, useRulebook } from '../session/league-reads';
import { OfferButton, OfferForm } from './offer';

interface TradeProps {
  roster: Roster;
  rivals: Choice<string>[];
  onDone: () => void;
}

/** Salvage to buy or sell back, and offers to any other company. */
export function Trades({ roster }: { roster: Roster }): VNode | null {
  const buyBacks = useOptions(roster)?.buyBack ?? [];
  const companies = useActiveCompanies().data ?? [];
  const rivals = namedChoices(companies.filter(({ id }) => id !== roster.company.id));
  const mayTrade = (useRulebook().data?.rules.deals.trades ?? 'off') !== 'off';
  if (!mayTrade && buyBacks.length === 0) return null;
  return (
    <Section title="Make an offer">
      <Rows>
        {buyBacks.map(({ value, label, allowed, detail }) => (
          <Row
            key={value.unitId}
            title={label}
            note={detail}
            figure={allowed && <OfferButton text="Name a price" title={label} offer={value} />}
          />
        ))}
      </Rows>
      {mayTrade && (
        <Buttons>
          <DialogButton text="Sell a unit">
            {(onDone) => <SaleForm {...{ roster, rivals, onDone }} />}
          </DialogButton>
          <DialogButton text="Bid for a unit">
            {(onDone) => <BidForm {...{ roster, rivals, onDone }} />}
          </DialogButton>
          <DialogButton text="A payment">
            {(onDone) => <PaymentForm {...{ roster, rivals, onDone }} />}
          </DialogButton>
        </Buttons>
      )}
    </Section>
  );
}

const unitsOf = (roster: Roster | undefined): Choice<string>[] =>
  roster?.units.map(({ id, name, saleValue }) => ({
    value: id,
    label: listed(name, sitterIn(roster, id), `market ${amount(saleValue)}`),
  })) ?? [];

function SaleForm({ roster, rivals, onDone }: TradeProps): VNode {
  const [unitId, setUnitId] = useState<string>();
  const [buyerId, setBuyerId] = useState<string>();
  return (
    <OfferForm
      offer={{ kind: 'sale', unitId, buyerId, proposedBy: roster.company.id }}
      onDone={onDone}
    >
      <Select label="Unit" required choices={unitsOf(roster)} value={unitId} onChange={setUnitId} />
      <Select label="Buyer" required choices={rivals} value={buyerId} onChange={setBuyerId} />
    </OfferForm>
  );
}

function BidForm({ roster: { company }, rivals, onDone }: TradeProps): VNode {
  const [sellerId, setSellerId] = useState<string>();
  const [unitId, setUnitId] = useState<string>();
  const units = unitsOf(useRoster(sellerId).data);
  return (
    <OfferForm
      offer={{ kind: 'sale', unitId, buyerId: company.id, proposedBy: company.id }}
      onDone={onDone}
    >
      <Select
        label="Seller"
        required
        choices={rivals}
        value={sellerId}
        onChange={(id) => {
          setSellerId(id);
          setUnitId(undefined);
        }}
      />
      <Select label="Unit" required choices={units} value={unitId} onChange={setUnitId} />
    </OfferForm>
  );
}

const WAYS = [
  { value: true, label: 'We pay them' },
  { value: false, label: 'They pay us' },
];

function PaymentForm({ roster: { company }, rivals, onDone }: TradeProps): VNode {
  const [isOut, setOut] = useState(true);
  const [otherId, setOtherId] = useState<string>();
  const [note, setNote] = useState('');
  const [payerId, payeeId] = isOut ? [company.id, otherId] : [otherId, company.id];
  return (
    <OfferForm
      offer={{ kind: 'payment', payerId, payeeId, note, proposedBy: company.id }}
      onDone={onDone}
    >
      <Select label="Company" required choices={rivals} value={otherId} onChange={setOtherId} />
      <Segmented bare label="Who pays" choices={WAYS} value={isOut} onChange={setOut} />
      <TextField
        label="What for"
        required
        placeholder="A gift, a loan, a wager"
        value={note}
        onChange={setNote}
      />
    </OfferForm>
  );
}
