import type { Type } from '@nestjs/common';
import { Field } from '../../http/input/field';
import { Union } from '../../http/input/union';
import { BIDDING_WAR_MOVES } from '../bidding-war/moves.dto';
import { CUTTHROAT_MOVES } from '../cutthroat/moves.dto';
import { RESCUE_MOVES } from '../rescue/moves.dto';
import type { Move, MoveType } from './scenario.rules';

class ConcedeMoveDto {
  @Field.oneOf(['concede']) type!: 'concede';
}

class VoidMoveDto {
  @Field.oneOf(['void']) type!: 'void';
  @Field.reason({ optional: true }) reason?: string;
}

/** The type makes the compiler check that every move has a DTO with the same fields. */
const MOVES: { [Each in Move as Each['type']]: Type<Each> } = {
  ...RESCUE_MOVES,
  ...BIDDING_WAR_MOVES,
  ...CUTTHROAT_MOVES,
  concede: ConcedeMoveDto,
  void: VoidMoveDto,
};

export const MOVE_TYPES = Object.keys(MOVES);

@Union('type', MOVES)
export class MoveDto {
  type!: MoveType;
}
