import type { NamedDeal } from 'paymaster/api';
import { listed, titled } from '../kit/wording';

export const dealTitle = (deal: NamedDeal): string =>
  listed(titled(deal.kind), deal.pilotName ?? deal.unitName);

export const payeeOf = ({ payeeName, guestName }: NamedDeal): string =>
  payeeName ?? guestName ?? '';

export const whoPays = (deal: NamedDeal): string => `${deal.payerName} pays ${payeeOf(deal)}`;
