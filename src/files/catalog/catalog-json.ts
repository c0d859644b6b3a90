import { LIMITS } from '../../core/limits';
import { isRecord } from '../../core/records';
import { givingWay } from '../../store/give-way';
import { type FileFaults, quotedList, tooManyRows } from '../reading/file-faults';
import type { Text } from '../reading/text';
import { type FileWarning, warning } from '../reading/warning';
import { JsonUnit } from './json-unit';
import { unitsIn } from './json-units';
import { type CatalogRow, validatedRow } from './listing';
import { mekBayRow } from './mekbay';
import { quickListRow } from './quicklist';

const MOST_FIELDS = 200;

/** A list is often one line of text, so a unit's `line` is its place in the list. */
export async function* rowsOfJson(
  text: Text,
  faults: FileFaults,
  warnings: FileWarning[],
): AsyncGenerator<CatalogRow> {
  let line = 0;
  const [fields, asked] = [new Map<string, string>(), new Set<string>()];
  for await (const item of givingWay(unitsIn(text))) {
    line += 1;
    if (line > LIMITS.fileRows) throw tooManyRows();
    if (!isRecord(item)) faults.add(line, 'this item of the list is not an object');
    const unit = new JsonUnit(isRecord(item) ? item : {}, asked);
    const read = unit.has('chassis') ? mekBayRow : quickListRow;
    const { row, faults: found } = read(line, unit);
    if ('facts' in row) faults.add(line, ...found);
    yield validatedRow(row);
    for (const [key, name] of unit.names) if (fields.size < MOST_FIELDS) fields.set(key, name);
  }
  const unread = [...fields].filter(([key]) => !asked.has(key)).map(([, name]) => name);
  if (unread.length === 0) return;
  warnings.push(warning('column_ignored', `The fields ${quotedList(unread)} are not read`));
}
