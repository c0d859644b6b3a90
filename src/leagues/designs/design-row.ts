import { type Design, designKey, designName } from '../../core/design';
import { matchKey } from '../../core/words';
import { listingKeys } from '../../companies/faction-points/factions.rules';
import type { DesignEntity } from '../../store/entities';
import { spellingKey } from './names.rules';

/** A design with the columns that the catalog is searched by. */
export function designRow(design: Design): DesignEntity {
  const name = designName(design);
  return {
    ...design,
    key: designKey(design),
    searchText: `${matchKey(name)} ${spellingKey(name)}`,
    listingKeys: listingKeys(design),
  };
}
