import type { NamedDeal } from 'paymaster/api';
import type { VNode } from 'preact';
import { useRead } from '../api/read';
import { buildOf, damageTold, designName } from '../company/wording';
import { Notice } from '../kit/layout';
import { amount, listed } from '../kit/wording';

interface FactsProps {
  unitId?: string | null;
  /** The deal, or the dry run of an offer once there is one. */
  deal: NamedDeal | undefined;
}

/** What whoever agrees to a deal should know: what the unit really is, and whether it can be paid for. */
export function DealFacts({ deal, unitId = deal?.unitId }: FactsProps): VNode {
  const unit = useRead('GET /v1/units/{id}', unitId ? { id: unitId } : null).data;
  return (
    <>
      {unit && (
        <small>
          {listed(
            designName(unit),
            buildOf(unit),
            `sells for ${amount(unit.saleValue)} on the market`,
          )}
          {' · '}
          {unit.repairBill > 0 ? (
            <mark>{listed(damageTold(unit.damage), `${amount(unit.repairBill)} to repair`)}</mark>
          ) : (
            'undamaged'
          )}
        </small>
      )}
      {deal && deal.shortfall > 0 && (
        <Notice tone="bad">
          The treasury of {deal.payerName} is {amount(deal.shortfall)} short, so this cannot be paid
          yet.
        </Notice>
      )}
    </>
  );
}
