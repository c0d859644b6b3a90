import type { Books } from '../../core/books';
import type { Company, FactionPoints } from '../../core/company';
import type { RecordKind } from '../../core/event';
import type { League } from '../../core/league';
import type { Pilot } from '../../core/pilot';
import type { Replay } from '../../core/replay';
import type { Unit } from '../../core/unit';
import type { Washup } from '../../core/washup';

const byPosition = (one: { position: number }, other: { position: number }): number =>
  one.position - other.position;

/** A company's books as the log has them so far, or null if it is yet to be founded. */
export function booksIn(replay: Replay, id: string): Omit<Books, 'rules'> | null {
  const all = <Row>(record: RecordKind): Row[] => [...replay.rowsOf(record).values()] as Row[];
  const own = ({ companyId }: { companyId: string | null }): boolean => companyId === id;
  const company = all<Company>('company').find((each) => each.id === id);
  const [league] = all<League>('league');
  if (!company || !league) return null;
  const washup = all<Washup>('washup').find((each) => each.id === company.openWashupId) ?? null;
  const pilots = all<Pilot>('pilot').sort(byPosition);
  return {
    company,
    units: all<Unit>('unit').filter(own).sort(byPosition),
    pilots: pilots.filter(own),
    captivesHeld: pilots
      .filter(({ captorId }) => captorId === id)
      .sort((one, other) => one.companyId.localeCompare(other.companyId)),
    factionPoints: all<FactionPoints>('faction_points').filter(own),
    washup,
    rulebookVersion: (washup ?? league).rulebookVersion,
    movements: [],
  };
}
