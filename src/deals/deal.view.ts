import { byId } from '../core/books';
import { type Deal, isLive } from '../core/deal';
import { figure } from '../core/money';
import { shortfallOf } from '../core/posting';
import { distinct, nameOf } from '../core/records';
import { spoken } from '../core/words';
import { guestsIn } from '../salvage/captives/guests.queries';
import { CompanyEntity, PilotEntity, UnitEntity } from '../store/entities';
import { Reader } from '../store/reader';
import { dealView, NamedDealDto } from './deals.dto';

/** Loads the companies, units and crews that the deals name. */
export async function dealViewer(
  reader: Reader,
  deals: readonly Deal[],
): Promise<(deal: Deal) => NamedDealDto> {
  const idsIn = (...fields: ('payerId' | 'payeeId' | 'unitId' | 'pilotId')[]): string[] =>
    distinct(deals.flatMap((deal) => fields.map((field) => deal[field])));
  const companies = await reader.findByIds(CompanyEntity, idsIn('payerId', 'payeeId'));
  const units = await reader.findByIds(UnitEntity, idsIn('unitId'));
  const pilots = await reader.findByIds(PilotEntity, idsIn('pilotId'));
  const guests = await guestsIn(
    reader,
    deals.map(({ payeeId, missionId }) => (payeeId === null ? missionId : null)),
  );
  return (deal) => ({
    ...dealView(deal),
    pilotName: nameOf(pilots, deal.pilotId),
    unitName: nameOf(units, deal.unitId),
    proposedByName: nameOf(companies, deal.proposedBy),
    payerName: byId(companies, deal.payerId).name,
    payeeName: nameOf(companies, deal.payeeId),
    guestName: deal.payeeId === null ? (guests.get(deal.missionId ?? '') ?? null) : null,
    shortfall: isLive(deal)
      ? shortfallOf({ company: byId(companies, deal.payerId) }, deal.price)
      : 0,
  });
}

export function describeDeal(deal: NamedDealDto): string {
  const { kind, status, price, pilotName, unitName, payerName, payeeName, guestName } = deal;
  const subject = pilotName ?? unitName ?? '';
  const payee = payeeName ?? guestName ?? '';
  const terms = {
    ransom: `ransom of ${subject} by ${payerName} from ${payee} for ${figure(price)}`,
    buy_back: `buy-back of ${subject} by ${payerName} from ${payee} for ${figure(price)}`,
    sale: `sale of ${subject} by ${payee} to ${payerName} for ${figure(price)}`,
    payment: `payment of ${figure(price)} from ${payerName} to ${payee}`,
  };
  return `The ${terms[kind]} is ${status === 'open' ? 'offered' : spoken(status)}`;
}
