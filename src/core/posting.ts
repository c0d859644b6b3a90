import { type Books, byId, withPilot } from './books';
import type { Movement } from './entry';
import { figure, MAX_BALANCE } from './money';
import { Refusal } from './refusal';

/** A movement of c-bills, unless it names another asset. `amount` is signed. */
export type Line = Pick<Movement, 'amount' | 'category' | 'explanation'> &
  Partial<Omit<Movement, 'seq' | 'balance'>>;

export function post(books: Books, line: Line): Books {
  return postAll(books, [line]);
}

/**
 * The only way in which the treasury, faction points or skill points change. `shared` is what the
 * lines have in common, such as their stage.
 */
export function postAll(books: Books, lines: readonly Line[], shared: Partial<Line> = {}): Books {
  const movements: Movement[] = [];
  let [posted, { treasury }] = [books, books.company];
  for (const given of lines) {
    if (given.amount === 0) continue;
    // V8 takes twenty times as long over `{ ...shared, ...given }`.
    const line = Object.assign({}, shared, given);
    const balance = (pointsBefore(posted, line) ?? treasury) + line.amount;
    const movement = movementOf(books, line, movements.length, balance);
    movements.push(movement);
    if (movement.asset === 'cbills') treasury = balance;
    else posted = withPoints(posted, movement);
  }
  return movements.length === 0 ? books : record(posted, movements, treasury);
}

function movementOf(books: Books, line: Line, place: number, balance: number): Movement {
  if (Math.abs(balance) > MAX_BALANCE) {
    const detail = `${line.explanation} would take the balance past ${figure(MAX_BALANCE)}`;
    throw new Refusal('balance_limit', detail);
  }
  return {
    seq: books.company.ledgerLength + place + 1,
    asset: line.asset ?? 'cbills',
    amount: line.amount,
    balance,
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
}

export function canAfford({ company }: Pick<Books, 'company'>, price: number): boolean {
  return price === 0 || price <= company.treasury;
}

/** How much more the treasury must hold before it can pay a price. */
export function shortfallOf(books: Pick<Books, 'company'>, price: number): number {
  return canAfford(books, price) ? 0 : price - books.company.treasury;
}

/**
 * Refuses a payment that would overdraw the treasury. Only upkeep, priority repairs and corrections
 * skip this check.
 */
export function assertFunds(books: Books, price: number, what: string): void {
  if (canAfford(books, price)) return;
  const held = figure(books.company.treasury);
  throw new Refusal(
    'insufficient_funds',
    `${what} costs ${figure(price)}; the treasury of ${books.company.name} holds ${held}`,
  );
}

export function pointsWith(books: Books, faction: string): number {
  return books.factionPoints.find((held) => held.faction === faction)?.points ?? 0;
}

/** The points balance that a line applies to; null if the line moves c-bills. */
function pointsBefore(books: Books, { asset, faction, pilotId }: Line): number | null {
  if (asset === 'faction_points') return pointsWith(books, named(faction));
  if (asset === 'skill_points') return byId(books.pilots, named(pilotId)).skillPoints;
  return null;
}

function withPoints(books: Books, { asset, faction, pilotId, balance }: Movement): Books {
  if (asset === 'skill_points') return withPilot(books, named(pilotId), { skillPoints: balance });
  const others = books.factionPoints.filter((held) => held.faction !== faction);
  const held = { companyId: books.company.id, faction: named(faction), points: balance };
  return { ...books, factionPoints: [...others, held] };
}

function record(books: Books, added: Movement[], treasury: number): Books {
  const { company, washup, movements } = books;
  const seqs = added.map(({ seq }) => seq);
  const settling = washup !== null && company.openWashupId !== null;
  return {
    ...books,
    company: { ...company, treasury, ledgerLength: company.ledgerLength + added.length },
    washup: settling ? { ...washup, entrySeqs: [...washup.entrySeqs, ...seqs] } : washup,
    movements: [...movements, ...added],
  };
}

function named(holder: string | null | undefined): string {
  if (!holder) throw new Error('A movement of points must name its faction or pilot');
  return holder;
}
