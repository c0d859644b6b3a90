import { type Books, byId, withCompany, withPilot, withWashup } from './books';
import type { Movement } from './entry';
import { figure, MAX_BALANCE } from './money';
import { Refusal } from './refusal';

/** A movement of c-bills, unless it names another asset. `amount` is signed. */
export type Line = Pick<Movement, 'amount' | 'category' | 'explanation'> &
  Partial<Omit<Movement, 'seq' | 'balance'>>;

/** The only way in which the treasury, faction points or skill points change. */
export function post(books: Books, line: Line): Books {
  if (line.amount === 0) return books;
  const movement: Movement = {
    seq: books.company.ledgerLength + 1,
    asset: line.asset ?? 'cbills',
    amount: line.amount,
    balance: balanceBefore(books, line) + line.amount,
    category: line.category,
    explanation: line.explanation,
    stage: line.stage ?? null,
    missionId: line.missionId ?? null,
    unitId: line.unitId ?? null,
    pilotId: line.pilotId ?? null,
    faction: line.faction ?? null,
    counterpartyId: line.counterpartyId ?? null,
    corrects: line.corrects ?? null,
    rulebookVersion: line.rulebookVersion ?? books.rulebookVersion,
  };
  if (Math.abs(movement.balance) > MAX_BALANCE) {
    const detail = `${line.explanation} would take the balance past ${figure(MAX_BALANCE)}`;
    throw new Refusal('balance_limit', detail);
  }
  return record(withBalance(books, movement), movement);
}

/** `shared` is what the lines have in common, such as their stage. */
export function postAll(books: Books, lines: readonly Line[], shared: Partial<Line> = {}): Books {
  // V8 takes twenty times as long over `{ ...shared, ...line }`.
  return lines.reduce((posted, line) => post(posted, Object.assign({}, shared, line)), books);
}

export function canAfford(books: Books, price: number): boolean {
  return price === 0 || price <= books.company.treasury;
}

/** Any payment but upkeep, a priority repair or a correction must leave 0 or more. */
export function assertFunds(books: Books, price: number, what: string): void {
  if (canAfford(books, price)) return;
  const held = figure(books.company.treasury);
  throw new Refusal(
    'insufficient_funds',
    `${what} costs ${figure(price)}; the treasury holds ${held}`,
  );
}

export function pointsWith(books: Books, faction: string): number {
  return books.factionPoints.find((standing) => standing.faction === faction)?.points ?? 0;
}

function balanceBefore(books: Books, { asset, faction, pilotId }: Line): number {
  if (asset === 'faction_points') return pointsWith(books, named(faction));
  if (asset === 'skill_points') return byId(books.pilots, named(pilotId)).skillPoints;
  return books.company.treasury;
}

function withBalance(books: Books, { asset, faction, pilotId, balance }: Movement): Books {
  if (asset === 'cbills') return withCompany(books, { treasury: balance });
  if (asset === 'skill_points') return withPilot(books, named(pilotId), { skillPoints: balance });
  const others = books.factionPoints.filter((standing) => standing.faction !== faction);
  const standing = { companyId: books.company.id, faction: named(faction), points: balance };
  return { ...books, factionPoints: [...others, standing] };
}

function record(books: Books, movement: Movement): Books {
  const posted = { ...books, movements: [...books.movements, movement] };
  const counted = withCompany(posted, { ledgerLength: movement.seq });
  if (!books.washup || books.company.openWashupId === null) return counted;
  return withWashup(counted, { entrySeqs: [...books.washup.entrySeqs, movement.seq] });
}

function named(holder: string | null | undefined): string {
  if (!holder) throw new Error('A movement of points must name its faction or pilot');
  return holder;
}
