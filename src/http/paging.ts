import type { ObjectLiteral, SelectQueryBuilder } from 'typeorm';
import { LIMITS } from '../core/limits';
import { invalid } from '../core/refusal';
import { derivedDto } from './derived-dto';
import { Field } from './input/field';
import { isStorable } from './input/json-body';

const DEFAULT_LIMIT = 50;

export class PageQuery {
  @Field.int({ min: 1, max: 500, optional: true, example: DEFAULT_LIMIT, about: '50 unless given' })
  limit?: number;

  @Field.string({ optional: true, about: 'The `nextCursor` of the page before' })
  cursor?: string;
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

/** One page of a query, in the order of a column that is unique among its rows. */
export async function paged<Row extends ObjectLiteral>(
  query: SelectQueryBuilder<Row>,
  column: keyof Row & string,
  { limit = DEFAULT_LIMIT, cursor }: PageQuery,
): Promise<Page<Row>> {
  const key = `${query.alias}.${column}`;
  if (cursor !== undefined) {
    const { type } =
      query.expressionMap.mainAlias?.metadata.findColumnWithPropertyName(column) ?? {};
    query.andWhere(`${key} > :cursor`, { cursor: positionIn(cursor, type === 'text') });
  }
  const rows = await query
    .orderBy(key)
    .limit(limit + 1)
    .getMany();
  return cut(rows, limit, (row) => row[column]);
}

/** One page of a list that is already in memory. */
export function pagedList<Item>(items: readonly Item[], page: PageQuery): Page<Item> {
  const { limit = DEFAULT_LIMIT, cursor } = page;
  const start = cursor === undefined ? 0 : Number(positionIn(cursor, false));
  return cut(items.slice(start, start + limit + 1), limit, () => start + limit);
}

export function mapPage<Row, Item>(page: Page<Row>, view: (row: Row) => Item): Page<Item> {
  return { items: page.items.map((row) => view(row)), nextCursor: page.nextCursor };
}

function cut<Row>(rows: Row[], limit: number, positionOf: (row: Row) => Position): Page<Row> {
  const last = rows.length > limit ? rows[limit - 1] : undefined;
  const nextCursor =
    last === undefined ? null : Buffer.from(`after:${positionOf(last)}`).toString('base64url');
  return { items: rows.slice(0, limit), nextCursor };
}

function positionIn(cursor: string, isText: boolean): Position {
  const text = /^after:(.+)$/s.exec(Buffer.from(cursor, 'base64url').toString())?.[1];
  if (text !== undefined && isText && isStorable(text)) return text;
  if (text !== undefined && /^\d+$/.test(text) && Number(text) <= LIMITS.counter) {
    return Number(text);
  }
  throw invalid('/cursor', 'cursor is not one that this list gave');
}
