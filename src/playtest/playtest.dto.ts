import { CATEGORIES, type Category } from '../core/entry';
import { Field } from '../http/input/field';
import type { Figures, StrategyEnding } from './figures.rules';
import { type Trial, USUAL_TRIAL } from './playtest.rules';
import { STRATEGY_NAMES, type StrategyName } from './strategies.rules';

const usually = (field: keyof Trial): { optional: true; about: string; example: number } => ({
  optional: true,
  about: `${USUAL_TRIAL[field]} unless given`,
  example: USUAL_TRIAL[field],
});

export class TrialDto implements Partial<Trial> {
  @Field.record({
    optional: true,
    about: 'Changes to try, as `PATCH /leagues/{id}/rulebook` takes them',
    example: { pay: { reliefPercent: 10 } },
  })
  rules?: object;

  @Field.int({ min: 2, max: 40, ...usually('players') }) players?: number;
  @Field.int({ min: 1, max: 40, ...usually('rounds') }) rounds?: number;
  @Field.int({ min: 0, max: Number.MAX_SAFE_INTEGER, ...usually('seed') }) seed?: number;
  @Field.int({
    min: 0,
    max: 300,
    optional: true,
    about: "Scales the battle model's losses; 100 unless given",
    example: 125,
  })
  lossPercent?: number;
}

class RoundWorthDto {
  @Field.int({ about: '0 is the founding', example: 12 }) round!: number;
  @Field.cbills({ about: 'A tenth of the companies have this or less', example: 27_000_000 })
  poorestTenth!: number;
  @Field.cbills({ example: 40_000_000 }) median!: number;
  @Field.cbills({ about: 'A tenth have more', example: 55_000_000 }) richestTenth!: number;
}

class StrategyEndingDto implements StrategyEnding {
  @Field.oneOf(STRATEGY_NAMES) strategy!: StrategyName;
  @Field.string({ example: 'Ordinary mechs' }) label!: string;
  @Field.int({ about: 'That followed it, over all the seasons', example: 135 }) companies!: number;
  @Field.cbills({ about: 'After the last round', example: 42_000_000 }) medianNetWorth!: number;
  @Field.number({ about: 'Of the games that they played', example: 55.5 }) winPercent!: number;
}

class MoneyFlowDto {
  @Field.oneOf(CATEGORIES, { example: 'repair' }) category!: Category;
  @Field.cbills({ about: 'Signed', example: -15_000_000 }) amount!: number;
}

export class PlaytestDto implements Trial, Figures {
  @Field.int({ example: 8 }) players!: number;
  @Field.int({ example: 12 }) rounds!: number;
  @Field.int() seed!: number;
  @Field.int({ example: 100 }) lossPercent!: number;
  @Field.int({ about: 'That were played', example: 25 }) seasons!: number;
  @Field.int({ about: 'That the players could choose from', example: 1000 }) designs!: number;
  @Field.object(() => RoundWorthDto, { list: true }) netWorth!: RoundWorthDto[];
  @Field.object(() => StrategyEndingDto, { list: true }) strategies!: StrategyEndingDto[];
  @Field.int({ about: 'In all the seasons', example: 1200 }) tables!: number;
  @Field.number({ about: 'Of the tables: a company could not sign', example: 0.1 })
  unplayedPercent!: number;
  @Field.number({
    about: 'Of the games: odds over 1.5 to 1 in adjusted battle value',
    example: 20.5,
  })
  lopsidedPercent!: number;
  @Field.object(() => MoneyFlowDto, { list: true, about: "The average company's season" })
  money!: MoneyFlowDto[];
}

export class PlaytestProgressDto {
  @Field.int({ example: 3 }) seasonsPlayed!: number;
  @Field.int({ example: 25 }) seasons!: number;
  @Field.object(() => PlaytestDto, { nullable: true, about: 'In the last message' })
  figures!: PlaytestDto | null;
}
