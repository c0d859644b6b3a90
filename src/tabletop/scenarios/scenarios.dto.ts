import { Field } from '../../http/input/field';
import { Union } from '../../http/input/union';
import { OrderedPageQuery } from '../../http/paging';
import { BiddingWarStateDto } from '../bidding-war/state.dto';
import { CutthroatStateDto } from '../cutthroat/state.dto';
import { type Ending, ENDINGS, type Result } from '../game/game.rules';
import { RescueStateDto } from '../rescue/state.dto';
import { MOVE_TYPES } from './moves.dto';
import { MoveOptionDto } from './options.dto';
import {
  type Move,
  type MoveType,
  SCENARIO_KINDS,
  SCENARIO_STATUSES,
  type ScenarioKind,
  type ScenarioStatus,
} from './scenario.rules';
import type { LogEntry, ScenarioView } from './view.rules';

export class NewScenarioDto {
  @Field.oneOf(SCENARIO_KINDS) kind!: ScenarioKind;

  @Field.id({
    list: { min: 2, max: 3, unique: true },
    about: 'Two players, or three for Cutthroat. In Bidding War the first takes the first turn',
    example: ['3f2b8c1e-7a54-4d09-9b6e-0c1d2e3f4a5b', '8d41c7a0-52be-4f36-a9d8-6b7c8d9e0f1a'],
  })
  memberIds!: string[];
}

export class ScenarioQuery extends OrderedPageQuery {
  @Field.oneOf(SCENARIO_KINDS, { optional: true }) kind?: ScenarioKind;
  @Field.oneOf(SCENARIO_STATUSES, { optional: true }) status?: ScenarioStatus;
  @Field.id({ optional: true, about: 'Only those that this member plays in' }) memberId?: string;
}

class ScenarioResultDto implements Result {
  @Field.oneOf(ENDINGS) ending!: Ending;
  @Field.id({ nullable: true, about: 'Null for a draw' }) winnerId!: string | null;
}

class LoggedMoveDto implements LogEntry {
  @Field.int() number!: number;
  @Field.id() memberId!: string;
  @Field.oneOf(MOVE_TYPES) type!: MoveType;
  @Field.string({ example: 'Ada bid 180 tons' }) summary!: string;

  @Field.schema(
    { type: 'object', additionalProperties: true },
    {
      nullable: true,
      about: "The move as it was sent. Null for another's sealed choice, which `state` reveals",
      example: { type: 'bid', tons: 180 },
    },
  )
  sent!: Move | null;

  @Field.time() recordedAt!: string;
}

class ScenarioPlayerDto {
  @Field.id() memberId!: string;
  @Field.string({ example: 'Ada' }) name!: string;
}

class AnyScenarioDto implements Omit<ScenarioView, 'kind' | 'state' | 'options'> {
  @Field.id() id!: string;
  @Field.id() leagueId!: string;
  @Field.string({ example: 'Rescue' }) title!: string;
  @Field.oneOf(SCENARIO_STATUSES) status!: ScenarioStatus;
  @Field.id({ list: true }) memberIds!: string[];

  @Field.object(() => ScenarioPlayerDto, { list: true, about: 'In the order of `memberIds`' })
  players!: ScenarioPlayerDto[];

  @Field.id({ list: true, about: 'The members whose move it is' }) waitingOn!: string[];

  @Field.oneOf(MOVE_TYPES, { list: true, about: 'The types of move that the reader may make now' })
  legalMoves!: MoveType[];

  @Field.object(() => MoveOptionDto, { list: true, about: 'One for each of `legalMoves`' })
  options!: MoveOptionDto[];

  @Field.object(() => ScenarioResultDto, {
    nullable: true,
    about: 'Null unless it is finished',
    example: null,
  })
  result!: ScenarioResultDto | null;

  @Field.object(() => LoggedMoveDto, { list: true }) moves!: LoggedMoveDto[];
  @Field.time() createdAt!: string;
}

class RescueScenarioDto extends AnyScenarioDto {
  @Field.oneOf(['rescue']) kind!: 'rescue';
  @Field.object(() => RescueStateDto) state!: RescueStateDto;
}

class BiddingWarScenarioDto extends AnyScenarioDto {
  @Field.oneOf(['bidding_war']) kind!: 'bidding_war';
  @Field.object(() => BiddingWarStateDto) state!: BiddingWarStateDto;
}

class CutthroatScenarioDto extends AnyScenarioDto {
  @Field.oneOf(['cutthroat']) kind!: 'cutthroat';
  @Field.object(() => CutthroatStateDto) state!: CutthroatStateDto;
}

@Union('kind', {
  rescue: RescueScenarioDto,
  bidding_war: BiddingWarScenarioDto,
  cutthroat: CutthroatScenarioDto,
})
export class ScenarioDto {
  kind!: ScenarioKind;
}
