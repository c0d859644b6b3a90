import { ArrayOverlap, Between, LessThanOrEqual, Not, type SelectQueryBuilder } from 'typeorm';
import { factionNamed, sellerKeys, tagKeys } from '../../companies/faction-points/factions.rules';
import { type Design, designName } from '../../core/design';
import { LIMITS } from '../../core/limits';
import type { Rulebook } from '../../core/rulebook';
import { matchKey } from '../../core/words';
import { DesignEntity } from '../../store/entities';
import { Reader } from '../../store/reader';
import { DesignQuery } from './designs.dto';
import type { FigureOrder } from './figure-order';
import { areSpellings, spellingKey } from './names.rules';

type Designs = SelectQueryBuilder<DesignEntity>;

/** The SQL equivalent of `banOn`. Keep the two in step. */
const BANNED = `(row.banned OR row.techBase = ANY(:bannedTech) OR row.type = ANY(:bannedTypes)
  OR coalesce(row.year > :lastYear, false))`;

export function designsMatching(reader: Reader, rules: Rulebook, query: DesignQuery): Designs {
  const { q = '', type, tag, faction, buyable, maxCost, maxBattleValue, maxYear } = query;
  const { bannedTech, bannedTypes, maxYear: lastYear, unlistedSoldBy } = rules.market;
  const found = reader.list(DesignEntity, {
    type,
    mulId: query.mulId,
    tons: Between(query.minTons ?? 0, query.maxTons ?? LIMITS.tons),
    cost: maxCost === undefined ? undefined : LessThanOrEqual(maxCost),
    battleValue: maxBattleValue === undefined ? undefined : LessThanOrEqual(maxBattleValue),
    listingKeys: tag === undefined ? undefined : ArrayOverlap(tagKeys(tag)),
  });
  for (const [index, word] of (matchKey(q).match(/\S+/g) ?? []).entries()) {
    found.andWhere(`strpos(row.searchText, :word${index}) > 0`, {
      [`word${index}`]: spellingKey(word),
    });
  }
  if (faction !== undefined) {
    found.andWhere('(row.listingKeys && :sellers OR (:anyone AND cardinality(row.factions) = 0))', {
      sellers: sellerKeys(factionNamed(rules, faction)),
      anyone: unlistedSoldBy === 'anyone',
    });
  }
  if (maxYear !== undefined) found.andWhere('coalesce(row.year, 0) <= :maxYear', { maxYear });
  if (buyable !== undefined) {
    found.andWhere(`${BANNED} <> :buyable`, { bannedTech, bannedTypes, lastYear, buyable });
  }
  return found;
}

/** Sorts by a numeric column. Nulls come last in either direction, and ties are broken by name. */
export function designsByFigure(
  found: Designs,
  { sort, order, after }: FigureOrder,
  limit: number,
): Promise<DesignEntity[]> {
  const rank = (value: string): string =>
    `coalesce(${order === 'desc' ? '-' : ''}CAST(${value} AS numeric), 'NaN')`; // NaN sorts last
  const own = rank(`row.${sort}`);
  if (after) found.andWhere(`(${own}, row.key) > (${rank(':value')}, :key)`, after);
  return found.orderBy(own).addOrderBy('row.key').limit(limit).getMany();
}

/** Another design of the same type and name, however it is spelt. */
export async function twinOf(reader: Reader, row: DesignEntity): Promise<Design | undefined> {
  const namesakes = await reader
    .list(DesignEntity, { type: row.type, id: Not(row.id) })
    .andWhere('(row.key = :key OR right(row.searchText, length(:ending)) = :ending)', {
      key: row.key,
      ending: ` ${spellingKey(designName(row))}`,
    })
    .getMany();
  return namesakes.find((each) => each.key === row.key || areSpellings(each, row));
}
