import { type Deal, DEAL_KINDS, DEAL_STATUSES, type DealKind, type DealStatus } from '../core/deal';
import { Field } from '../http/input/field';
import { PageQuery } from '../http/paging';

export class OfferDto {
  @Field.oneOf(['ransom', 'buy_back']) kind!: DealKind;

  @Field.id({ requiredIf: ({ kind }) => kind === 'ransom', about: 'For a ransom: the captive' })
  pilotId?: string;

  @Field.id({ requiredIf: ({ kind }) => kind === 'buy_back', about: 'For a buy-back: the salvage' })
  unitId?: string;

  @Field.amount({ example: 250_000 }) price!: number;

  @Field.id({ nullable: true, about: 'One of the two companies; null for a guest captor' })
  proposedBy!: string | null;
}

export class DealQuery extends PageQuery {
  @Field.oneOf(DEAL_STATUSES, { optional: true }) status?: DealStatus;
}

export class DealDto {
  @Field.id() id!: string;
  @Field.id() leagueId!: string;
  @Field.oneOf(DEAL_KINDS) kind!: DealKind;
  @Field.oneOf(DEAL_STATUSES) status!: DealStatus;
  @Field.cbills({ example: 250_000 }) price!: number;
  @Field.id({ nullable: true }) pilotId!: string | null;
  @Field.id({ nullable: true, example: null }) unitId!: string | null;
  @Field.id({ nullable: true, about: 'The game in which the captive or the salvage was taken' })
  missionId!: string | null;
  @Field.string({ nullable: true, about: 'What a payment is for', example: null }) note!:
    string | null;
  @Field.id({ nullable: true, about: 'Null for a guest' }) proposedBy!: string | null;
  @Field.id() payerId!: string;
  @Field.id({ nullable: true, about: 'Null for a guest' }) payeeId!: string | null;
  @Field.time() createdAt!: string;
  @Field.time({ nullable: true, example: null }) closedAt!: string | null;
}

export function dealView({ seq, ...shown }: Deal): DealDto {
  return shown;
}
