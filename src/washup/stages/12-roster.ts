import { gamesUntilLeaving, strikeOff } from '../../companies/pilots/crews.rules';
import { type Books, rosterPilots, withCompany, withWashup } from '../../core/books';
import type { Pilot } from '../../core/pilot';
import { note } from '../../core/timing';
import { counted } from '../../core/words';
import type { Stage } from './stage';

function reviewWait(books: Books, pilot: Pilot): Books {
  const games = gamesUntilLeaving(books, pilot);
  if (games === null) return books;
  const { id: pilotId, name } = pilot;
  if (games > 0) {
    const detail = `${name} has no seat and leaves after ${counted(games, 'more game')}`;
    return note(books, 'roster', { code: 'crew_waiting', detail, pilotId });
  }
  const detail = `${name} has waited long enough for a seat and leaves`;
  return note(strikeOff(books, pilotId, 'departed'), 'roster', {
    code: 'crew_left',
    detail,
    pilotId,
  });
}

export const roster: Stage = {
  run(books) {
    const reviewed = rosterPilots(books).reduce(reviewWait, books);
    const closed = withWashup(reviewed, { closingTreasury: books.company.treasury });
    return withCompany(closed, { openWashupId: null });
  },
};
