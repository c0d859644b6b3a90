import type { Type } from '@nestjs/common';
import { type Asset, ASSETS, CATEGORIES, type Category, type Entry } from '../core/entry';
import type { RefusalCode } from '../core/refusal-codes';
import { STAGE_NAMES, type StageName } from '../core/washup';
import type { CompanyReceipt, Receipt } from '../store/receipt';
import { derivedDto } from './common.dto';
import { EndpointSpec } from './endpoint.decorator';
import { Field } from './input/field';

export const SOME_HASH = {
  example: '9c1185a5c5e9fc54612808977ee8f548b2258d31c0a1f0e2b6d7a4c3e5f60718',
};

export class EntryDto implements Entry {
  @Field.int() hashVersion!: number;
  @Field.id() companyId!: string;
  @Field.int({ about: 'From 1, without gaps', example: 12 }) seq!: number;
  @Field.oneOf(ASSETS) asset!: Asset;
  @Field.int({ about: 'Signed', example: -64_631 }) amount!: number;

  @Field.int({
    about: "The treasury, that faction's points or that pilot's, afterwards",
    example: 20_442_971,
  })
  balance!: number;

  @Field.oneOf(CATEGORIES, { example: 'maintenance' }) category!: Category;
  @Field.string({ example: 'Maintenance, Sentry SNT-04: 2% of 3,231,527' }) explanation!: string;
  @Field.oneOf(STAGE_NAMES, { nullable: true, example: 'upkeep' }) stage!: StageName | null;

  @Field.id({ nullable: true, about: 'For a repair, the game that did the damage' })
  missionId!: string | null;

  @Field.id({ nullable: true }) unitId!: string | null;
  @Field.id({ nullable: true, example: null }) pilotId!: string | null;
  @Field.string({ nullable: true, example: null }) faction!: string | null;
  @Field.id({ nullable: true, example: null }) counterpartyId!: string | null;

  @Field.int({ nullable: true, about: 'The `seq` that it reverses or amends', example: null })
  corrects!: number | null;

  @Field.int() rulebookVersion!: number;
  @Field.id() actorId!: string;
  @Field.id() eventId!: string;
  @Field.time() recordedAt!: string;
  @Field.string(SOME_HASH) prevHash!: string;
  @Field.string(SOME_HASH) hash!: string;
}

class CompanyReceiptDto implements CompanyReceipt {
  @Field.id() companyId!: string;
  @Field.object(() => EntryDto, { list: true }) entries!: EntryDto[];
  @Field.cbills() treasury!: number;
  @Field.string({ ...SOME_HASH, about: 'Keep it, to prove later that history stands' })
  ledgerHead!: string;

  @Field.string({
    about: "The roster's ETag now, for the next `If-Match`",
    example: '"3f2b8c1e-14-1"',
  })
  rosterEtag!: string;
}

class ReceiptDto implements Receipt {
  @Field.id() eventId!: string;
  @Field.string({ ...SOME_HASH, about: "The event's hash, which fixes the league's whole history" })
  leagueHead!: string;
  @Field.object(() => CompanyReceiptDto, { list: true }) companies!: CompanyReceiptDto[];
}

export const withReceipt = derivedDto('WithReceipt', (dto) => {
  class WithReceiptDto extends (dto as new () => object) {
    @Field.object(() => ReceiptDto) receipt!: ReceiptDto;
  }
  return WithReceiptDto;
});

/** What the routes by which a company changes its books have in common. */
export function companyAction(
  resource: Type,
  refusals: readonly RefusalCode[] = [],
): Pick<EndpointSpec, 'access' | 'roster' | 'returns' | 'refuses'> {
  return {
    access: 'player',
    roster: 'guarded',
    returns: withReceipt(resource),
    refuses: ['company_folded', ...refusals],
  };
}

/** As `companyAction`, for those that a tool with the scope `roster` may call too. */
export function rosterAction(
  ...action: Parameters<typeof companyAction>
): ReturnType<typeof companyAction> & Pick<EndpointSpec, 'scope'> {
  return { ...companyAction(...action), scope: 'roster' };
}
