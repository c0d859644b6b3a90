import { Field } from '../../http/input/field';
import { PageQuery } from '../../http/paging';
import type { PlayerProgress, Progress } from './progress.rules';
import type { Standing } from './standings.rules';

const SEASON = { optional: true, about: 'All seasons together unless given' };

export class StandingsQuery extends PageQuery {
  @Field.id(SEASON) seasonId?: string;
}

export class StandingsExportQuery {
  @Field.id(SEASON) seasonId?: string;
}

export class StandingDto implements Standing {
  @Field.int({ about: 'By points, then net worth; players level on both share a rank' })
  rank!: number;

  @Field.id() memberId!: string;
  @Field.string({ example: 'Sam' }) memberName!: string;

  @Field.id({
    nullable: true,
    about: 'The active company, or the one that ended a closed season; null after a fold',
  })
  companyId!: string | null;

  @Field.string({ nullable: true, example: 'Iron Magpies' }) companyName!: string | null;

  @Field.id({
    list: true,
    about: 'Every company that the player has run in that time, oldest first',
  })
  companyIds!: string[];

  @Field.int({ about: 'Confirmed games, over all those companies', example: 4 }) games!: number;
  @Field.int({ example: 2 }) successes!: number;
  @Field.int() draws!: number;
  @Field.int() failures!: number;
  @Field.int({ example: 0 }) byes!: number;
  @Field.int({ about: 'Games that an enemy forfeited', example: 0 }) forfeitWins!: number;
  @Field.int({ about: 'The part of `points` that organizers gave or took', example: 0 })
  adjustedPoints!: number;
  @Field.int({
    about: "By the rulebook's `standings`, as they are or as a closed season ended",
    example: 7,
  })
  points!: number;
  @Field.cbills({ about: "The active company's; 0 without one" }) treasury!: number;

  @Field.cbills({ about: "That treasury plus its units' sale values", example: 21_250_000 })
  netWorth!: number;

  @Field.int({ example: 0 }) folds!: number;
}

class PlayerProgressDto implements PlayerProgress {
  @Field.id() memberId!: string;
  @Field.string({ about: "The company's, or else the player's", example: 'Iron Magpies' })
  name!: string;
  @Field.int({ list: true, about: 'One for each label', example: [0, 3, 4] }) points!: number[];
}

export class ProgressDto implements Progress {
  @Field.string({ list: true, example: ['Start', 'Round 1', 'Now'] }) labels!: string[];
  @Field.object(() => PlayerProgressDto, { list: true, about: 'As the standings rank them' })
  players!: PlayerProgressDto[];
}
