import { type Books, rosterPilots } from '../../core/books';
import type { Tagged } from '../../core/external-ids';
import { type NamedLine, recognize } from './recognize.rules';
import type { Identity, RosterLine } from './roster-file';

const sharesId = ({ id, externalId }: Identity = {}, was: Tagged): boolean =>
  (id ?? externalId?.toLowerCase()) === was.id || externalId === was.externalId;

/**
 * The crews with no seat, if a `.mul` file's lines are the company's own export coming back. It could not list
 * them, so their absence does not dismiss them.
 */
export function spareCrews(books: Books, lines: readonly NamedLine[]): RosterLine[] {
  const known = recognize(books, lines);
  const isOwn = [...known.units].some(([{ unit }, was]) => sharesId(unit, was));
  if (!isOwn) return [];
  const listed = new Set(known.crews.values());
  const hasCommander = lines.some(({ crew }) => crew?.commander);
  return rosterPilots(books)
    .filter((pilot) => pilot.unitId === null && !listed.has(pilot))
    .map(({ id, name, gunnery, piloting, commander, trade, seatFloor, seatlessSince }) => ({
      line: 0,
      crew: {
        id,
        name,
        gunnery,
        piloting,
        seatFloor,
        commander: commander && !hasCommander,
        trade: trade ?? undefined,
        gamesWaited: books.company.gamesPlayed - (seatlessSince ?? 0),
      },
    }));
}
