import { type Books, rosterUnit, rosterUnits } from '../../core/books';
import type { Company } from '../../core/company';
import { type Design, designName } from '../../core/design';
import { assertExternalIdFree } from '../../core/external-ids';
import { claimId, designFrom, type Lookups } from '../../core/lookups';
import { figure, sum, type Worked, workedPercent } from '../../core/money';
import { assertFunds, type Line, post, postAll } from '../../core/posting';
import { Refusal } from '../../core/refusal';
import type { Rulebook } from '../../core/rulebook';
import { atStage } from '../../core/timing';
import { type Unit, unitFrom } from '../../core/unit';
import { counted, spoken } from '../../core/words';
import { discountFor } from '../faction-points/faction-points.rules';
import { factionNamed } from '../faction-points/factions.rules';
import { assertMovable, assertUncommitted, assignSeats } from '../pilots/seats.rules';
import { commission, partWith } from './ownership.rules';
import { Damaged, repairBill } from './repair.rules';

export interface Purchase {
  id?: string;
  designId: string;
  name?: string;
  notes?: string;
  externalId?: string;
  pilotId?: string;
  faction?: string;
  factionPoints?: number;
}

export function saleValue(rules: Rulebook, unit: Damaged): Worked {
  const sound = workedPercent(unit.cost, rules.market.salePercent);
  const scrap = workedPercent(unit.cost, rules.market.scrapPercent);
  const bill = repairBill(rules, unit);
  if (sound.amount - bill < scrap.amount) return { ...scrap, working: `scrap, ${scrap.working}` };
  if (bill === 0) return sound;
  return {
    amount: sound.amount - bill,
    working: `${sound.working} less ${figure(bill)} of repairs`,
  };
}

/** The treasury, and what the units would sell for. */
export function netWorthOf(
  rules: Rulebook,
  { treasury }: Pick<Company, 'treasury'>,
  units: readonly Damaged[],
): number {
  return sum([treasury, ...units.map((unit) => saleValue(rules, unit).amount)]);
}

export function sellUnit(books: Books, unitId: string): Books {
  const when = atStage(books, 'market');
  const unit = rosterUnit(books, unitId);
  assertUncommitted(unit);
  const { amount, working } = saleValue(books.rules, unit);
  const explanation = `Sale, ${unit.name}: ${working}`;
  const sold = partWith(books, unit, 'sold');
  return post(sold, { ...when, category: 'sale', amount, explanation, unitId });
}

function techBanOn({ market }: Rulebook, design: Design): string | null {
  if (market.bannedTech.includes(design.techBase)) return `${spoken(design.techBase)} tech`;
  return market.bannedTypes.includes(design.type) ? `${spoken(design.type)} units` : null;
}

function designBanOn({ market: { maxYear } }: Rulebook, { banned, year }: Design): string | null {
  if (banned) return 'design that an organizer has banned';
  const isLate = maxYear !== null && year !== null && year > maxYear;
  return isLate ? `design from after ${maxYear}` : null;
}

/** Describes the ban that keeps this design off the market, or returns null if it is for sale. */
export function banOn(rules: Rulebook, design: Design): string | null {
  return techBanOn(rules, design) ?? designBanOn(rules, design);
}

export function assertBuyable(rules: Rulebook, design: Design): void {
  const ban = banOn(rules, design);
  if (ban === null) return;
  throw new Refusal(
    techBanOn(rules, design) === null ? 'design_unavailable' : 'tech_banned',
    `The ${designName(design)} is not for sale: no ${ban} may be bought`,
  );
}

export function buyUnit(books: Books, purchase: Purchase, lookups: Lookups): Books {
  const when = atStage(books, 'market');
  const unitId = claimId(books, lookups, purchase.id);
  const { pilotId, notes = '', externalId = null } = purchase;
  assertExternalIdFree(rosterUnits(books), { id: unitId, externalId });
  if (pilotId !== undefined) assertMovable(books, { pilotId, unitId });
  const design = designFrom(lookups.designs, purchase.designId);
  assertBuyable(books.rules, design);
  const unit = { ...unitFrom(design, unitId, purchase.name), notes, externalId };
  const owned = commission(books, unit, lookups.newId);
  const crewed = pilotId === undefined ? owned : assignSeats(owned, [{ pilotId, unitId }]);
  const { price, lines } = billFor(books, design, unit, purchase);
  assertFunds(books, price, `The ${designName(design)}`);
  return postAll(crewed, lines, { unitId, ...when });
}

function billFor(
  books: Books,
  design: Design,
  unit: Unit,
  { faction: seller, factionPoints: points = 0 }: Purchase,
): { price: number; lines: Line[] } {
  const faction = seller === undefined ? undefined : factionNamed(books.rules, seller);
  const listed = `Purchase, ${unit.name}: list price ${figure(design.cost)}`;
  if (!faction || points === 0) {
    const line: Line = { category: 'purchase', amount: -design.cost, explanation: listed };
    return { price: design.cost, lines: [line] };
  }
  const discount = discountFor(books, design, faction, points);
  const price = design.cost - discount;
  const explanation = `${listed} less ${figure(discount)} for ${counted(points, 'point')} with ${faction.name}`;
  const line = { category: 'purchase', explanation } as const;
  return {
    price,
    lines: [
      { ...line, amount: -price },
      { ...line, amount: -points, asset: 'faction_points', faction: faction.name },
    ],
  };
}
