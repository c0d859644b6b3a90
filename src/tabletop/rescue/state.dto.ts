import { Field } from '../../http/input/field';
import type { Mech } from './forces.rules';
import { type Bid, RESCUE_PHASES, type RescuePhase } from './state.rules';
import type { ForceView, RescueView } from './view.rules';
import { type Weather, WEATHERS } from './weather.rules';

const NOT_YET = { nullable: true, example: null };

class RescueBidDto implements Bid {
  @Field.id() memberId!: string;
  @Field.int({ example: 180 }) tons!: number;
}

class RescueMechDto implements Mech {
  @Field.int({ about: 'From 1 in each force' }) number!: number;
  @Field.string({ example: 'Sentry SNT-04' }) name!: string;
  @Field.int({ nullable: true, about: 'Null for Shemyazaz', example: 40 }) tons!: number | null;
  @Field.flag() command!: boolean;
  @Field.flag() reserve!: boolean;
  @Field.flag({ example: true }) deployed!: boolean;
  @Field.flag() destroyed!: boolean;
  @Field.flag({ example: true }) hasLeg!: boolean;
  @Field.flag({ example: true }) operative!: boolean;
}

class RescueForceDto implements ForceView {
  @Field.id() memberId!: string;
  @Field.int({ example: 240 }) maxTons!: number;
  @Field.object(() => RescueMechDto, { list: true }) mechs!: RescueMechDto[];
}

export class RescueStateDto implements RescueView {
  @Field.oneOf(RESCUE_PHASES) phase!: RescuePhase;
  @Field.id({ about: 'By the toss of a coin' }) firstBidderId!: string;
  @Field.object(() => RescueBidDto, { list: true }) bids!: RescueBidDto[];

  @Field.int({ nullable: true, about: 'The most that the next bid may be', example: 175 })
  maxBid!: number | null;

  @Field.object(() => RescueForceDto, NOT_YET) guards!: RescueForceDto | null;
  @Field.object(() => RescueForceDto, NOT_YET) rescueParty!: RescueForceDto | null;
  @Field.flag() weatherSealed!: boolean;
  @Field.string({ ...NOT_YET, about: 'Shown only to its author' }) weatherPlan!: string | null;
  @Field.string({ about: 'The letters revealed so far', example: '' }) revealedWeather!: string;
  @Field.int(NOT_YET) turn!: number | null;

  @Field.oneOf(WEATHERS, { ...NOT_YET, about: "This turn's, once revealed" })
  weather!: Weather | null;

  @Field.int({ ...NOT_YET, about: 'In hexes, while it rains' }) maxAttackRange!: number | null;
  @Field.int(NOT_YET) holeClosedOnTurn!: number | null;
}
