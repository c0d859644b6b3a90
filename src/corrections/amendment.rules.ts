import type { Books } from '../core/books';
import type { Entry } from '../core/entry';
import { figure } from '../core/money';
import { type Line, post } from '../core/posting';
import type { Rulebook } from '../core/rulebook';
import type { Unit } from '../core/unit';
import type { Washup } from '../core/washup';
import type { Game } from '../washup/stages/stage';

export interface Warning {
  code: string;
  detail: string;
}

/** One side's game as it was confirmed and as it is corrected. */
export interface Amendment {
  before: Game;
  after: Game;
  /** The mission's rulebook, whatever the league's is now. */
  rules: Rulebook;
  washup: Washup;
  /** The company's entries for this mission that have not been undone. */
  standing: readonly Entry[];
  /** The units of the force as they are now, whoever has them. */
  units: readonly Unit[];
}

export interface Amended {
  books: Books;
  warnings: readonly Warning[];
}

export function warn(amended: Amended, code: string, detail: string): Amended {
  const warning = { code, detail: `${amended.books.company.name}: ${detail}` };
  return { ...amended, warnings: [...amended.warnings, warning] };
}

/** Posts what `line` comes to, less the `was` that the books show for it. */
export function postDifference(
  amended: Amended,
  { washup }: Amendment,
  line: Line,
  was: number,
): Amended {
  const books = post(amended.books, {
    ...line,
    amount: line.amount - was,
    explanation: `Amended from ${figure(was)} to ${figure(line.amount)}. ${line.explanation}`,
    missionId: washup.missionId,
    rulebookVersion: washup.rulebookVersion,
  });
  return { ...amended, books };
}
