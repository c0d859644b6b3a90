import { type Roll, ROLLERS } from '../../core/dice';
import { Field } from '../../http/input/field';
import {
  type Allocation,
  type Bidder,
  BIDDING_WAR_PHASES,
  type BiddingWarPhase,
  type CoffinName,
  COFFINS,
  type Model,
  MODEL_STATES,
  type ModelState,
  type WipRoll,
} from './state.rules';
import type { BiddingWarView } from './view.rules';

class BiddingWarPlayerDto implements Bidder {
  @Field.id() memberId!: string;
  @Field.int({ about: 'It falls only when allocations are shown' }) tokensLeft!: number;
  @Field.flag({ about: 'Has sealed an allocation for the picked coffin' }) sealed!: boolean;
  @Field.int({ nullable: true, about: 'Shown only to its author' }) allocation!: number | null;
  @Field.int({ about: 'Tokens carried' }) score!: number;
}

class TokenShareDto {
  @Field.id() memberId!: string;
  @Field.int() tokens!: number;
}

class CoffinAllocationDto implements Allocation {
  @Field.oneOf(COFFINS) coffin!: CoffinName;
  @Field.id({ nullable: true, about: 'Null for the fifth coffin' }) pickedById!: string | null;
  @Field.object(() => TokenShareDto, { list: true }) shares!: TokenShareDto[];
}

class CoffinDto {
  @Field.oneOf(COFFINS) coffin!: CoffinName;
  @Field.int() tokens!: number;
  @Field.flag({ about: 'To the player whose turn it is' }) open!: boolean;
}

class BiddingWarModelDto implements Model {
  @Field.int() number!: number;
  @Field.id() memberId!: string;
  @Field.string({ example: 'Field engineer' }) name!: string;
  @Field.flag() specialist!: boolean;
  @Field.flag() hacker!: boolean;
  @Field.flag() baggage!: boolean;
  @Field.oneOf(MODEL_STATES) state!: ModelState;
  @Field.int() tokens!: number;
  @Field.int({ about: 'The most that it can carry in this state', example: 3 }) capacity!: number;
}

class WipRollDto implements WipRoll {
  @Field.int() model!: number;
  @Field.int({ example: 13 }) wip!: number;
  @Field.int({ example: 17 }) value!: number;
  @Field.oneOf(ROLLERS) rolledBy!: Roll['rolledBy'];
  @Field.flag() passed!: boolean;
}

export class BiddingWarStateDto implements BiddingWarView {
  @Field.oneOf(BIDDING_WAR_PHASES) phase!: BiddingWarPhase;

  @Field.object(() => BiddingWarPlayerDto, { list: true, about: 'In the order of their turns' })
  players!: BiddingWarPlayerDto[];

  @Field.oneOf(COFFINS, { nullable: true, about: 'The one now being allocated to' })
  pickedCoffin!: CoffinName | null;

  @Field.object(() => CoffinAllocationDto, { list: true, about: 'Those that have been shown' })
  allocations!: CoffinAllocationDto[];

  @Field.object(() => CoffinDto, { list: true }) coffins!: CoffinDto[];
  @Field.int({ nullable: true }) round!: number | null;
  @Field.object(() => BiddingWarModelDto, { list: true }) models!: BiddingWarModelDto[];
  @Field.int() looseTokens!: number;
  @Field.object(() => WipRollDto, { list: true }) wipRolls!: WipRollDto[];
}
