import type { Type } from '@nestjs/common';
import type { RefusalCode } from '../core/refusal-codes';
import type { EndpointSpec } from './endpoint-spec';
import { withReceipt } from './receipt.dto';

/** What the routes by which a company changes its books have in common. */
export function companyAction(
  resource: Type,
  refusals: readonly RefusalCode[] = [],
): Pick<EndpointSpec, 'access' | 'roster' | 'returns' | 'refuses'> {
  return {
    access: 'player',
    roster: 'guarded',
    returns: withReceipt(resource),
    refuses: ['company_folded', ...refusals],
  };
}
