import { In } from 'typeorm';
import type { Design } from '../core/design';
import type { Rulebook } from '../core/rulebook';
import { designsMatching } from '../leagues/designs/designs.queries';
import type { Reader } from '../store/reader';
import { FIELDED_TYPES } from './strategies.rules';

const MARKET_SIZE = 1000;

/** An even sample of what the rules sell. It goes by name, so that one catalog always gives one market. */
export function marketOf(reader: Reader, rules: Rulebook): Promise<Design[]> {
  return designsMatching(reader, rules, { buyable: true })
    .andWhere({ type: In(FIELDED_TYPES) })
    .orderBy('md5(row.key)')
    .limit(MARKET_SIZE)
    .getMany();
}
