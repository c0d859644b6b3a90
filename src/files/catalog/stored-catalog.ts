import type { Design } from '../../core/design';
import { DesignEntity } from '../../store/entities';
import type { Reader } from '../../store/reader';

export function storedCatalog(reader: Reader): Promise<Design[]> {
  return reader.select(DesignEntity, 'WHERE league_id = $1 ORDER BY key', [reader.leagueId]);
}
