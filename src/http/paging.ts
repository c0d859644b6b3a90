import type { ObjectLiteral, SelectQueryBuilder } from 'typeorm';
import { LIMITS } from '../core/limits';
import { invalid } from '../core/refusal';
import { isStorable } from '../core/words';
import { derivedDto } from './common.dto';
import { Field } from './input/field';

export const DEFAULT_LIMIT = 50;
const PAGE_BYTES = 1024 * 1024;

/** A long page is read in parts, so that it stops loading once it is full. */
const ROWS_A_READ = 100;

const ORDERS = ['asc', 'desc'] as const;
type Order = (typeof ORDERS)[number];

/** A cursor names its direction, so that one from the other order is refused. */
const DIRECTIONS = {
  asc: { word: 'after', beyond: '>', sql: 'ASC' },
  desc: { word: 'before', beyond: '<', sql: 'DESC' },
} as const;

export class PageQuery {
  @Field.int({ min: 1, max: 500, optional: true, example: DEFAULT_LIMIT, about: '50 unless given' })
  limit?: number;

  @Field.string({ optional: true, about: 'The `nextCursor` of the page before' })
  cursor?: string;
}

/** For a list that is also wanted newest first. */
export class OrderedPageQuery extends PageQuery {
  @Field.oneOf(ORDERS, { optional: true, about: '`desc` is newest first; `asc` unless given' })
  order?: Order;
}

export interface Page<Item> {
  items: Item[];
  nextCursor: string | null;
}

export const pageOf = derivedDto('Page', (dto) => {
  class PageDto implements Page<unknown> {
    @Field.object(() => dto, { list: true }) items!: unknown[];

    @Field.string({ nullable: true, about: 'Null on the last page', example: null })
    nextCursor!: string | null;
  }
  return PageDto;
});

type Position = number | string;
type CursorAfter = (index: number) => string;

/** Lets `mapPage` end a page early, with no extra field in the answer. */
const cursorsOf = new WeakMap<Page<unknown>, CursorAfter>();

/** One page of a query, in the order of a column that is unique among its rows. */
export async function paged<Row extends ObjectLiteral>(
  query: SelectQueryBuilder<Row>,
  column: keyof Row & string,
  { limit = DEFAULT_LIMIT, cursor, order = 'asc' }: OrderedPageQuery,
): Promise<Page<Row>> {
  const key = `${query.alias}.${column}`;
  const { beyond, sql } = DIRECTIONS[order];
  const { type } = query.expressionMap.mainAlias?.metadata.findColumnWithPropertyName(column) ?? {};
  const rows: Row[] = [];
  const fits = pageRoom(limit);
  const cursorAfter: CursorAfter = (index) => cursorAt(rows[index]?.[column] as Position, order);
  let position = cursor === undefined ? undefined : positionIn(cursor, order, type === 'text');
  for (;;) {
    const wanted = Math.min(ROWS_A_READ, limit - rows.length) + 1;
    const part = query.clone().orderBy(key, sql).limit(wanted);
    if (position !== undefined) part.andWhere(`${key} ${beyond} :cursor`, { cursor: position });
    const found = await part.getMany();
    for (const row of found) {
      if (!fits(row)) return pageWith(rows, cursorAfter(rows.length - 1), cursorAfter);
      rows.push(row);
      position = row[column];
    }
    if (found.length < wanted) return pageWith(rows, null, cursorAfter);
  }
}

/** One page of a list that is already in memory. */
export function pagedList<Item>(items: readonly Item[], page: OrderedPageQuery): Page<Item> {
  const { limit = DEFAULT_LIMIT, cursor, order = 'asc' } = page;
  const start = cursor === undefined ? 0 : Number(positionIn(cursor, order, false));
  const rest = (order === 'asc' ? items : items.toReversed()).slice(start);
  const cursorAfter: CursorAfter = (index) => cursorAt(start + index + 1, order);
  return mapPage(pageWith(rest, null, cursorAfter), (item) => item, limit);
}

/** As `pagedList`, for a list in the order of its keys: an item that leaves it shifts no page. */
export function pagedByKey<Item extends { key: string }>(
  items: readonly Item[],
  { limit = DEFAULT_LIMIT, cursor, order = 'asc' }: OrderedPageQuery,
): Page<Item> {
  const last = cursor === undefined ? undefined : positionIn(cursor, order, true);
  const rest = (order === 'asc' ? items : items.toReversed()).filter(
    ({ key }) => last === undefined || (order === 'asc' ? key > last : key < last),
  );
  const cursorAfter: CursorAfter = (index) => cursorAt(rest[index]?.key ?? '', order);
  return mapPage(pageWith(rest, null, cursorAfter), (item) => item, limit);
}

/**
 * Maps each row to its view. Views can be far larger than rows, so the page is cut short if it
 * grows too large.
 */
export function mapPage<Row, Item>(
  page: Page<Row>,
  view: (row: Row) => Item,
  limit = Infinity,
): Page<Item> {
  const items: Item[] = [];
  const fits = pageRoom(limit);
  for (const row of page.items) {
    const item = view(row);
    if (!fits(item)) break;
    items.push(item);
  }
  return startOf(page, items);
}

/** As `mapPage`, for a view that has more to load. */
export async function loadPage<Row, Item>(
  page: Page<Row>,
  view: (row: Row) => Promise<Item>,
): Promise<Page<Item>> {
  const items: Item[] = [];
  const fits = pageRoom(Infinity);
  for (const row of page.items) {
    const item = await view(row);
    if (!fits(item)) break;
    items.push(item);
  }
  return startOf(page, items);
}

/**
 * A page of `items`, which stand for the first rows of `page`. If they are fewer, the cursor moves
 * back to match.
 */
function startOf<Item>(page: Page<unknown>, items: Item[]): Page<Item> {
  const cursorAfter = cursorsOf.get(page);
  if (!cursorAfter) throw new Error('A page must come from `paged`, `pagedList` or `pagedByKey`');
  const isWhole = items.length === page.items.length;
  return pageWith(items, isWhole ? page.nextCursor : cursorAfter(items.length - 1), cursorAfter);
}

function pageWith<Item>(
  items: Item[],
  nextCursor: string | null,
  cursorAfter: CursorAfter,
): Page<Item> {
  const page = { items, nextCursor };
  cursorsOf.set(page, cursorAfter);
  return page;
}

/** Returns a predicate that is true until the page's size limit is reached. The first item always fits. */
function pageRoom(limit: number): (item: unknown) => boolean {
  let [count, bytes] = [0, 0];
  return (item) => {
    bytes += Buffer.byteLength(JSON.stringify(item));
    return ++count === 1 || (count <= limit && bytes <= PAGE_BYTES);
  };
}

function cursorAt(position: Position, order: Order): string {
  return Buffer.from(`${DIRECTIONS[order].word}:${position}`).toString('base64url');
}

function positionIn(cursor: string, order: Order, isText: boolean): Position {
  const [, word, text] = /^(\w+):(.+)$/s.exec(Buffer.from(cursor, 'base64url').toString()) ?? [];
  if (text !== undefined && word === DIRECTIONS[order].word) {
    if (isText && isStorable(text)) return text;
    if (/^\d+$/.test(text) && Number(text) <= LIMITS.counter) return Number(text);
  }
  throw invalid('/cursor', 'cursor is not one that this list gave');
}
