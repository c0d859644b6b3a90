import type { NamedDeal } from 'paymaster/api';
import type { VNode } from 'preact';
import { useRead } from '../api/read';
import { buildOf, damageTold, designName } from '../company/wording';
import { Notice } from '../kit/layout';
import { amount, listed } from '../kit/wording';

/** What whoever agrees to a deal should know: what the unit really is, and whether it can be paid for. */
export function DealFacts({
  unitId,
  payerId,
  price,
}: Pick<NamedDeal, 'price'> & { unitId?: string | null; payerId?: string }): VNode {
  const unit = useRead('GET /v1/units/{id}', unitId ? { id: unitId } : null).data;
  const payer = useRead('GET /v1/companies/{id}', payerId ? { id: payerId } : null).data;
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
      {payer && price > Math.max(payer.treasury, 0) && (
        <Notice tone="bad">
          The treasury of {payer.name} holds only {amount(payer.treasury)}, so this cannot be paid
          yet.
        </Notice>
      )}
    </>
  );
}
