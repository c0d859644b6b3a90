import { Field } from '../../http/input/field';
import { type Level, LEVELS, type PlayerLevel } from './levels.rules';

export class ScoresDto {
  /** 24 decimals, so that any score that a scenario shows can be sent back here. */
  @Field.decimal(24, {
    max: 1e12,
    list: { min: 3, max: 3 },
    about: 'Handicaps included',
    example: [120, 80, 40],
  })
  scores!: number[];
}

export class PlayerLevelDto implements PlayerLevel {
  @Field.number({ example: 120 }) score!: number;

  @Field.number({
    nullable: true,
    about: 'Twice the score over the other two, to 2 decimals; null if they scored nothing',
    example: 200,
  })
  percent!: number | null;

  @Field.oneOf(LEVELS, { example: 'substantive_victory' }) level!: Level;
}

export class LevelsDto {
  @Field.object(() => PlayerLevelDto, { list: true }) players!: PlayerLevelDto[];
}
