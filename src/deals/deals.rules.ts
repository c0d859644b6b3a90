import { assertWanted, sendHome } from '../salvage/captives/captivity.rules';
import { assertRoomFor } from '../core/arrivals';
import { type Books, byId, rosterUnit } from '../core/books';
import type { Deal, DealStatus } from '../core/deal';
import { figure } from '../core/money';
import type { Pilot } from '../core/pilot';
import { assertFunds, post } from '../core/posting';
import { Refusal } from '../core/refusal';
import type { Rulebook } from '../core/rulebook';
import { atStage } from '../core/timing';
import type { Unit } from '../core/unit';
import { assertUncommitted } from '../companies/pilots/seats.rules';
import { takeOver, vacate } from '../companies/units/ownership.rules';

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
  throw new Refusal('deal_closed', `This offer is ${why}`);
}

export function needsApproval({ deals }: Rulebook, { price }: Deal): boolean {
  return deals.approvalAbove !== null && price > deals.approvalAbove;
}

/** Moves the crew or the unit, and the price as two entries that sum to zero. */
export function settle(deal: Deal, dealers: Dealers): Dealers {
  const when = atStage(dealers.payer, 'rescue');
  const { payer, payee, what } = handOver(deal, dealers);
  assertFunds(payer, deal.price, what);
  const category = deal.kind === 'sale' ? 'trade' : deal.kind;
  const { price, unitId, pilotId, payerId, payeeId } = deal;
  const explanation = `${what}: ${figure(price)} agreed, from ${payer.company.name} to ${payee?.company.name ?? 'a guest'}`;
  const line = { category, explanation, unitId, pilotId } as const;
  return {
    payer: post(payer, { ...line, ...when, amount: -price, counterpartyId: payeeId }),
    payee: payee && post(payee, { ...line, amount: price, counterpartyId: payerId }),
  };
}

function handOver(
  { pilotId, unitId }: Deal,
  { payer, payee }: Dealers,
): Dealers & { what: string } {
  if (pilotId !== null) {
    const what = `Ransom, ${byId(payer.pilots, pilotId).name}`;
    return { payer: sendHome(payer, pilotId), payee, what };
  }
  if (unitId === null || !payee) throw new Error('A buy-back has a unit and a seller');
  const unit = rosterUnit(payee, unitId);
  assertRoomFor(payer, 'units');
  const seller = vacate(payee, unit);
  return {
    payer: takeOver(payer, unit, null),
    payee: { ...seller, units: seller.units.filter(({ id }) => id !== unitId) },
    what: `Buy-back, ${unit.name}`,
  };
}
