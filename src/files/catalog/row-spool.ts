import { withSpool } from '../../http/spool';
import { linesOf } from '../../records/ledger/json-lines';
import type { CatalogRow } from './listing';

/** In characters of JSON: some 300 rows. */
const BATCH_LENGTH = 64 * 1024;

/**
 * Spools every row to a temporary file first, so that the whole upload is validated before `use`
 * takes the league's lock.
 */
export function withRows<Result>(
  rows: AsyncIterable<CatalogRow>,
  use: (batches: AsyncIterable<CatalogRow[]>) => Promise<Result>,
): Promise<Result> {
  return withSpool(async (spool) => {
    await spool.fill(batchLines(rows));
    return use(batchesIn(spool.read()));
  });
}

async function* batchLines(rows: AsyncIterable<CatalogRow>): AsyncGenerator<string> {
  let batch: string[] = [];
  let length = 0;
  for await (const row of rows) {
    const json = JSON.stringify(row);
    batch.push(json);
    length += json.length;
    if (length < BATCH_LENGTH) continue;
    yield `[${batch.join()}]\n`;
    [batch, length] = [[], 0];
  }
  yield `[${batch.join()}]\n`;
}

async function* batchesIn(bytes: AsyncIterable<Buffer>): AsyncGenerator<CatalogRow[]> {
  for await (const line of linesOf(bytes)) yield JSON.parse(line.toString()) as CatalogRow[];
}
