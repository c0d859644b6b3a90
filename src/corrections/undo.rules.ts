import { type Books, withCompany, withPilot, withUnit, withWashup } from '../core/books';
import type { Entry } from '../core/entry';
import type { Effect } from '../core/event';
import { type Line, postAll } from '../core/posting';

/** Reverses an event's entries, last first, and puts back every field that it changed. */
export function undo(books: Books, entries: readonly Entry[], effects: readonly Effect[]): Books {
  return effects.reduce(restore, postAll(books, entries.toReversed().map(reversalOf)));
}

function reversalOf(entry: Entry): Line {
  const { seq, amount, explanation } = entry;
  return { ...entry, amount: -amount, explanation: `Undone: ${explanation}`, corrects: seq };
}

/** A unit or crew that the event brought in stays readable, since entries name it. */
function restore(books: Books, { record, id, before }: Effect): Books {
  switch (record) {
    case 'company':
      return id === books.company.id ? withCompany(books, before ?? {}) : books;
    case 'washup':
      return withWashup(books, before ?? {});
    case 'unit':
      return withUnit(books, id, before ?? { status: 'undone' });
    case 'pilot':
      return withPilot(
        books,
        id,
        before ?? { status: 'undone', unitId: null, seatlessSince: null },
      );
    default:
      return books;
  }
}
