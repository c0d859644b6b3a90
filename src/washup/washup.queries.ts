import type { Books } from '../core/books';
import { chassisKey, type Design } from '../core/design';
import { distinct } from '../core/records';
import { DesignEntity } from '../store/entities';
import { Reader } from '../store/reader';

/** The mechs of the catalog that share a chassis with a unit in the books. */
export function modelsOfOwnedChassis(reader: Reader, { units }: Books): Promise<Design[]> {
  const prefixes = distinct(units.map(({ chassis }) => chassisKey(chassis)));
  const where = "WHERE league_id = $1 AND type = 'mech' AND key ^@ ANY($2) ORDER BY key";
  return reader.select(DesignEntity, where, [reader.leagueId, prefixes]);
}
