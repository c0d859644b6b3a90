import { assertUncommitted } from '../companies/pilots/seats.rules';
import { takeOver, vacate } from '../companies/units/ownership.rules';
import { assertRoomFor } from '../core/arrivals';
import { type Books, byId, crewOf, rosterUnit } from '../core/books';
import type { Deal, DealKind, DealStatus } from '../core/deal';
import { isTroops } from '../core/design';
import type { Category } from '../core/entry';
import { figure, sum } from '../core/money';
import type { Pilot } from '../core/pilot';
import { assertFunds, post } from '../core/posting';
import { Refusal } from '../core/refusal';
import type { Rulebook } from '../core/rulebook';
import { atStage } from '../core/timing';
import type { Unit } from '../core/unit';
import type { StageName } from '../core/washup';
import { assertWanted, sendHome } from '../salvage/captives/captivity.rules';
import { isTrade, moveTroops } from './trades.rules';

const LAPSED = 'This offer has lapsed: its unit, crew or company has changed since it was made';

export type Parties = Pick<Deal, 'payerId' | 'payeeId'>;

/** The books on both sides of a deal. A guest payee has none. */
export interface Dealers {
  payer: Books;
  payee: Books | null;
}

export function ransomParties(pilot: Pilot): Parties {
  assertWanted(pilot);
  return { payerId: pilot.companyId, payeeId: pilot.captorId };
}

export function buyBackParties(unit: Unit): Parties {
  if (unit.status !== 'owned' || unit.lostById === null) {
    throw new Refusal('not_salvaged', `${unit.name} is not salvage that a company holds`);
  }
  assertUncommitted(unit);
  return { payerId: unit.lostById, payeeId: unit.companyId };
}

/** The party that did not make the offer. */
export function answererOf({ proposedBy, payerId, payeeId }: Deal): string | null {
  return proposedBy === payerId ? payeeId : payerId;
}

export function assertStatus({ status }: Deal, wanted: readonly DealStatus[]): void {
  if (wanted.includes(status)) return;
  if (status === 'open') throw new Refusal('deal_state', 'The other party has not accepted yet');
  const why = status === 'awaiting_approval' ? 'accepted, and awaits an organizer' : status;
  throw new Refusal('deal_closed', status === 'lapsed' ? LAPSED : `This offer is ${why}`);
}

/**
 * `earlier` are the deals that the payer has paid the payee over the same game. The small ones among them
 * count too, or a large sum could pass in pieces.
 */
export function needsApproval(
  { deals }: Rulebook,
  deal: Deal,
  earlier: readonly Deal[] = [],
): boolean {
  const { trades, approvalAbove } = deals;
  if (isTrade(deal) && trades === 'approved') return true;
  if (approvalAbove === null || deal.price === 0) return false;
  const pieces = earlier.map(({ price }) => price).filter((price) => price <= approvalAbove);
  return sum([deal.price, ...pieces]) > approvalAbove;
}

/** Each kind's ledger category, and the stage of an open wash-up that it counts as for each party. */
const BOOKED: Record<DealKind, { category: Category; payer?: StageName; payee?: StageName }> = {
  ransom: { category: 'ransom', payer: 'rescue' },
  buy_back: { category: 'buy_back', payer: 'rescue' },
  sale: { category: 'trade', payer: 'market', payee: 'market' },
  payment: { category: 'payment' },
};

/** Moves the crew or the unit, and the price as two entries that sum to zero. */
export function settle(deal: Deal, dealers: Dealers, guestName = 'a guest'): Dealers {
  const { category, ...stages } = BOOKED[deal.kind];
  const [payerWhen, payeeWhen] = (['payer', 'payee'] as const).map((party) => {
    const [books, stage] = [dealers[party], stages[party]];
    return books && stage && atStage(books, stage);
  });
  const { payer, payee, what } = handOver(deal, dealers);
  const { price, unitId, pilotId, payerId, payeeId } = deal;
  assertFunds(payer, price, what);
  const explanation = `${what}: ${figure(price)} agreed, from ${payer.company.name} to ${payee?.company.name ?? guestName}`;
  // A ransom or a buy-back is booked to the game in which the crew or unit was lost, whichever
  // wash-up is open.
  const game = deal.missionId !== null && { missionId: deal.missionId };
  const line = { category, explanation, unitId, pilotId };
  return {
    payer: post(payer, { ...line, ...payerWhen, ...game, amount: -price, counterpartyId: payeeId }),
    payee:
      payee &&
      post(payee, { ...line, ...payeeWhen, ...game, amount: price, counterpartyId: payerId }),
  };
}

function handOver(
  { kind, pilotId, unitId, note }: Deal,
  { payer, payee }: Dealers,
): Dealers & { what: string } {
  if (kind === 'payment') return { payer, payee, what: `Payment, ${note ?? ''}` };
  if (pilotId !== null) {
    const what = `Ransom, ${byId(payer.pilots, pilotId).name}`;
    return { payer: sendHome(payer, pilotId), payee, what };
  }
  if (unitId === null || !payee) throw new Error('A buy-back or a sale has a unit and a seller');
  const unit = rosterUnit(payee, unitId);
  assertRoomFor(payer, 'units');
  const taken = takeOver(payer, unit, null);
  const troops = kind === 'sale' && isTroops(unit) && crewOf(payee, unitId);
  const { seller, buyer } = troops
    ? moveTroops({ seller: payee, buyer: taken }, troops, unit)
    : { seller: vacate(payee, unit), buyer: taken };
  return {
    payer: buyer,
    payee: { ...seller, units: seller.units.filter(({ id }) => id !== unitId) },
    what: `${kind === 'sale' ? 'Sale' : 'Buy-back'}, ${unit.name}`,
  };
}
