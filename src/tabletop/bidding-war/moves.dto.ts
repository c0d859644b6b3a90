import { Field } from '../../http/input/field';
import {
  type CoffinName,
  COFFINS,
  type Extraction,
  type TokenTransfer,
  MODEL_STATES,
  type ModelState,
  type NewModel,
} from './state.rules';

const OWN_MODEL = { min: 1, about: 'The number of a model of yours' };

class PickCoffinMoveDto {
  @Field.oneOf(['pick_coffin']) type!: 'pick_coffin';
  @Field.oneOf(COFFINS) coffin!: CoffinName;
}

class SealAllocationMoveDto {
  @Field.oneOf(['seal_allocation']) type!: 'seal_allocation';
  @Field.int({ min: 0, about: 'Sealed. From 0 to your `tokensLeft`' }) tokens!: number;
}

class AddModelMoveDto implements NewModel {
  @Field.oneOf(['add_model']) type!: 'add_model';
  @Field.name({ example: 'Field engineer' }) name!: string;
  @Field.flag({ optional: true }) specialist?: boolean;
  @Field.flag({ optional: true, about: 'A hacker is a specialist' }) hacker?: boolean;
  @Field.flag({ optional: true, about: 'It carries 5 tokens, not 3' }) baggage?: boolean;
  @Field.flag({ optional: true, about: 'It begins as a marker' }) marker?: boolean;
}

class SetModelStateMoveDto {
  @Field.oneOf(['set_model_state']) type!: 'set_model_state';
  @Field.int(OWN_MODEL) model!: number;
  @Field.oneOf(MODEL_STATES, { about: '`down` leaves its tokens loose' }) state!: ModelState;
}

class TokenTransferDto implements TokenTransfer {
  @Field.int(OWN_MODEL) model!: number;
  @Field.int({ min: 1 }) tokens!: number;
}

class ExtractTokensMoveDto extends TokenTransferDto implements Extraction {
  @Field.oneOf(['extract_tokens']) type!: 'extract_tokens';
  @Field.oneOf(COFFINS) coffin!: CoffinName;

  @Field.int({
    min: 1,
    max: 30,
    requiredIf: ({ roll }) => roll !== undefined,
    about: "For a hacker's short skill: the most that the D20 may show",
    example: 13,
  })
  wip?: number;

  @Field.int({ min: 1, max: 20, optional: true, about: 'The D20, unless the server is to roll it' })
  roll?: number;
}

class PickUpTokensMoveDto extends TokenTransferDto {
  @Field.oneOf(['pick_up_tokens']) type!: 'pick_up_tokens';
}

class TakeTokensMoveDto extends TokenTransferDto {
  @Field.oneOf(['take_tokens']) type!: 'take_tokens';
  @Field.int({ ...OWN_MODEL, example: 2 }) from!: number;
}

class EndTurnMoveDto {
  @Field.oneOf(['end_turn']) type!: 'end_turn';

  @Field.flag({ optional: true, about: 'You began this turn in Retreat, so the game ends' })
  beganInRetreat?: boolean;
}

export const BIDDING_WAR_MOVES = {
  pick_coffin: PickCoffinMoveDto,
  seal_allocation: SealAllocationMoveDto,
  add_model: AddModelMoveDto,
  set_model_state: SetModelStateMoveDto,
  extract_tokens: ExtractTokensMoveDto,
  pick_up_tokens: PickUpTokensMoveDto,
  take_tokens: TakeTokensMoveDto,
  end_turn: EndTurnMoveDto,
};
