import { Field } from '../http/input/field';

const SEASON_STATUSES = ['open', 'closed'] as const;
const CARRY_OVERS = ['all', 'none'] as const;

export class SeasonNameDto {
  @Field.name({ example: 'Winter 3086' }) name!: string;
}

export class NewSeasonDto extends SeasonNameDto {
  @Field.oneOf(CARRY_OVERS, {
    about: 'With `none` every active company retires, and its player founds another',
  })
  carryOver!: (typeof CARRY_OVERS)[number];
}

export class SeasonDto extends SeasonNameDto {
  @Field.id() id!: string;
  @Field.id() leagueId!: string;
  @Field.int({ about: 'From 1' }) number!: number;
  @Field.oneOf(SEASON_STATUSES) status!: (typeof SEASON_STATUSES)[number];
  @Field.time() startedAt!: string;
  @Field.time({ nullable: true, example: null }) closedAt!: string | null;
}
