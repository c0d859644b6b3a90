import type { Design } from '../../core/design';
import { NameIndex } from '../reading/design-names';
import { inTurns } from '../reading/turns';

/** As much of a design as it takes to find it, so that a large catalog fits in memory. */
export type DesignOutline = Pick<
  Design,
  'id' | 'chassis' | 'model' | 'type' | 'motive' | 'tons' | 'troopers'
>;

export interface IndexedDesign extends DesignOutline {
  /** Where the file being imported has listed it: its line, with its sheet if there are several. */
  listedAt: number | string | null;
}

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
}: DesignOutline): IndexedDesign {
  return { id, chassis, model, type, motive, tons, troopers, listedAt: null };
}

export async function namesIn(
  pages: AsyncIterable<DesignOutline[]> | DesignOutline[][],
): Promise<NameIndex<IndexedDesign>> {
  const names = new NameIndex<IndexedDesign>();
  for await (const page of pages) {
    for await (const design of inTurns(page)) names.add(indexed(design));
  }
  return names;
}
