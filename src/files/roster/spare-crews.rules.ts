import { type Books, rosterPilots } from '../../core/books';
import type { Tagged } from '../../core/external-ids';
import type { Recognized } from './recognize.rules';
import type { Identity, RosterFile, RosterLine } from './roster-file';

const sharesId = ({ id, externalId }: Identity = {}, was: Tagged): boolean =>
  (id ?? externalId?.toLowerCase()) === was.id || externalId === was.externalId;

/**
 * The crews with no seat, if the file is the company's own `.mul` export coming back. It could not list
 * them, so their absence does not dismiss them.
 */
export function spareCrews(books: Books, file: RosterFile, known: Recognized): RosterLine[] {
  const isOwn = [...known.units].some(([{ unit }, was]) => sharesId(unit, was));
  if (!file.isUnitList || !isOwn) return [];
  const listed = new Set(known.crews.values());
  const hasCommander = file.lines.some(({ crew }) => crew?.commander);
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
