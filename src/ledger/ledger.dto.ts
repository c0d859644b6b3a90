import { type Asset, ASSETS, CATEGORIES, type Category } from '../core/entry';
import { Field } from '../http/input/field';
import { PageQuery } from '../http/paging';

export class LedgerQuery extends PageQuery {
  @Field.oneOf(ASSETS, { optional: true }) asset?: Asset;
  @Field.oneOf(CATEGORIES, { optional: true }) category?: Category;
  @Field.id({ optional: true }) missionId?: string;
  @Field.id({ optional: true }) unitId?: string;
  @Field.id({ optional: true }) pilotId?: string;
  @Field.from({ optional: true, about: 'A date or a time, inclusive' }) from?: string;
  @Field.to({ optional: true, about: 'A date or a time, inclusive' }) to?: string;
}
