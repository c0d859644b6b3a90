import type { Design } from '../../core/design';
import { NameIndex } from '../reading/design-names';
import { inTurns } from '../reading/turns';

/** As much of a design as it takes to find it, so that a catalog of any size fits in memory. */
export type IndexedDesign = Pick<
  Design,
  'id' | 'chassis' | 'model' | 'type' | 'motive' | 'tons' | 'troopers'
>;

export interface CatalogIndex {
  names: NameIndex<IndexedDesign>;
  load: (ids: string[]) => Promise<Design[]>;
}

export function indexed({
  id,
  chassis,
  model,
  type,
  motive,
  tons,
  troopers,
}: IndexedDesign): IndexedDesign {
  return { id, chassis, model, type, motive, tons, troopers };
}

export async function namesIn(
  pages: AsyncIterable<IndexedDesign[]> | IndexedDesign[][],
): Promise<NameIndex<IndexedDesign>> {
  const names = new NameIndex<IndexedDesign>();
  for await (const page of pages) {
    for await (const design of inTurns(page)) names.add(indexed(design));
  }
  return names;
}
