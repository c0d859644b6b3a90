import { type Deal, DEAL_KINDS, DEAL_STATUSES, type DealKind, type DealStatus } from '../core/deal';
import { distinct } from '../core/records';
import type { Fault } from '../core/refusal';
import { spoken } from '../core/words';
import type { FieldOptions } from '../http/input/declare-field';
import { Field } from '../http/input/field';
import { Several } from '../http/input/several';
import { OrderedPageQuery } from '../http/paging';

/** The fields that each kind of offer takes, besides its price and proposer. */
const TERMS_OF = {
  ransom: ['pilotId'],
  buy_back: ['unitId'],
  sale: ['unitId', 'buyerId'],
  payment: ['payerId', 'payeeId', 'note'],
} as const satisfies Record<DealKind, (keyof OfferDto)[]>;
type Term = (typeof TERMS_OF)[DealKind][number];

const takes = (kind: unknown, term: Term): boolean =>
  DEAL_KINDS.some((known) => known === kind && TERMS_OF[known].some((each) => each === term));

const termOf = (term: Term, about: string): FieldOptions => ({
  requiredIf: ({ kind }) => takes(kind, term),
  about,
});

export class OfferDto {
  @Field.oneOf(DEAL_KINDS) kind!: DealKind;
  @Field.id(termOf('pilotId', 'For a ransom: the captive')) pilotId?: string;
  @Field.id(termOf('unitId', 'For a buy-back or a sale: the unit')) unitId?: string;
  @Field.id(termOf('buyerId', 'For a sale: the company that buys')) buyerId?: string;
  @Field.id(termOf('payerId', 'For a payment: the company that pays')) payerId?: string;
  @Field.id(termOf('payeeId', 'For a payment: the company that is paid')) payeeId?: string;
  @Field.reason(termOf('note', 'For a payment: what it is for')) note?: string;
  @Field.amount({ example: 250_000 }) price!: number;

  @Field.id({ nullable: true, about: 'One of the two companies; null for a guest captor' })
  proposedBy!: string | null;
}

/** Reports fields that belong to a different kind of offer. */
export function strayTerms(offer: OfferDto): Fault[] {
  return distinct(Object.values(TERMS_OF).flat())
    .filter((term) => offer[term] !== undefined && !takes(offer.kind, term))
    .map((term) => ({ pointer: `/${term}`, detail: `A ${spoken(offer.kind)} takes no ${term}` }));
}

export class DealQuery extends OrderedPageQuery {
  @Several(DEAL_STATUSES) status?: DealStatus[];
  @Several(DEAL_KINDS) kind?: DealKind[];
  @Field.id({ optional: true, about: 'Only those in which it pays or is paid' }) companyId?: string;
}

class DealDto {
  @Field.id() id!: string;
  @Field.id() leagueId!: string;
  @Field.oneOf(DEAL_KINDS) kind!: DealKind;
  @Field.oneOf(DEAL_STATUSES) status!: DealStatus;
  @Field.cbills({ example: 250_000 }) price!: number;
  @Field.id({ nullable: true }) pilotId!: string | null;
  @Field.id({ nullable: true, example: null }) unitId!: string | null;

  @Field.id({ nullable: true, about: 'The game in which the captive or the salvage was taken' })
  missionId!: string | null;

  @Field.string({ nullable: true, about: 'What a payment is for', example: null })
  note!: string | null;

  @Field.id({ nullable: true, about: 'Null for a guest' }) proposedBy!: string | null;
  @Field.id({ about: 'In a sale, the buyer' }) payerId!: string;
  @Field.id({ nullable: true, about: 'Null for a guest' }) payeeId!: string | null;
  @Field.time() createdAt!: string;
  @Field.time({ nullable: true, example: null }) closedAt!: string | null;
}

export class NamedDealDto extends DealDto {
  @Field.string({ nullable: true, example: 'Sixpence' }) pilotName!: string | null;
  @Field.string({ nullable: true, example: null }) unitName!: string | null;
  @Field.string({ nullable: true, example: 'Dust Devils' }) proposedByName!: string | null;
  @Field.string({ example: 'Iron Magpies' }) payerName!: string;
  @Field.string({ nullable: true, example: 'Dust Devils' }) payeeName!: string | null;
  @Field.string({ nullable: true, about: 'The payee, if it is a guest', example: null })
  guestName!: string | null;

  @Field.cbills({
    about: "What the payer's treasury now lacks of the price; 0 once the deal is closed",
    example: 0,
  })
  shortfall!: number;
}

export function dealView({ seq, ...shown }: Deal): DealDto {
  return shown;
}
