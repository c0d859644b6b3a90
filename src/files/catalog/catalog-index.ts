import type { Design } from '../../core/design';
import { NameIndex } from '../../leagues/designs/name-index';
import { givingWay } from '../../store/give-way';

/** Only the fields needed to look a design up, so that a large catalog fits in memory. */
export type DesignOutline = Pick<
  Design,
  'id' | 'chassis' | 'model' | 'type' | 'motive' | 'tons' | 'troopers'
>;

export interface IndexedDesign extends DesignOutline {
  /** Where the file being imported listed it: the line, plus the sheet if there are several. */
  listedAt: number | string | null;
}

export interface CatalogIndex {
  names: NameIndex<IndexedDesign>;
  load: (ids: string[]) => Promise<Design[]>;
}

export function indexed(design: DesignOutline): IndexedDesign {
  const { id, chassis, model, type, motive, tons, troopers } = design;
  return { id, chassis, model, type, motive, tons, troopers, listedAt: null };
}

export async function namesIn(
  pages: AsyncIterable<DesignOutline[]> | DesignOutline[][],
): Promise<NameIndex<IndexedDesign>> {
  const names = new NameIndex<IndexedDesign>();
  for await (const page of pages) {
    for await (const design of givingWay(page)) names.add(indexed(design));
  }
  return names;
}
