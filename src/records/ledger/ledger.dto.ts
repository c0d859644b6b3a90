import { type Asset, ASSETS, CATEGORIES, type Category } from '../../core/entry';
import { Field } from '../../http/input/field';
import { OrderedPageQuery } from '../../http/paging';
import { SOME_HASH } from '../../http/receipt.dto';
import { type Finding, FINDING_CODES, HASH_PATTERN } from './chain.rules';
import { EXPORT_FORMATS, type ExportFormat, type ExportOptions } from './exports/formats';
import type { Verdict } from './verdict.rules';

export const PERIOD_END = {
  optional: true,
  about: "A date or a time in the league's time zone, inclusive",
};
const FILTERS = {
  mission: {
    optional: true,
    about: "That game's entries, with the ransoms and buy-backs that came of it",
  },
  round: { optional: true, about: "The same, for the round's games" },
  season: {
    optional: true,
    about: "The same, for the season's games, with all that was done between them",
  },
};

export class LedgerQuery extends OrderedPageQuery {
  @Field.oneOf(ASSETS, { optional: true }) asset?: Asset;
  @Field.oneOf(CATEGORIES, { optional: true }) category?: Category;
  @Field.id(FILTERS.mission) missionId?: string;
  @Field.id(FILTERS.round) roundId?: string;
  @Field.id(FILTERS.season) seasonId?: string;
  @Field.id({ optional: true }) unitId?: string;
  @Field.id({ optional: true }) pilotId?: string;
  @Field.moment(PERIOD_END) from?: string;
  @Field.moment(PERIOD_END) to?: string;
}

export class PeriodQuery {
  @Field.moment(PERIOD_END) from?: string;
  @Field.moment(PERIOD_END) to?: string;
}

export class StatementQuery extends PeriodQuery {
  @Field.id(FILTERS.mission) missionId?: string;
  @Field.id(FILTERS.round) roundId?: string;
  @Field.id(FILTERS.season) seasonId?: string;
}

export class VerifyQuery {
  @Field.pattern(HASH_PATTERN, 'a hash of 64 hexadecimal digits', {
    ...SOME_HASH,
    optional: true,
    about: 'The `ledgerHead` of an old receipt, which must still be in the chain',
  })
  head?: string;
}

export class ExportQuery implements ExportOptions {
  @Field.oneOf(EXPORT_FORMATS, { optional: true, about: '`csv` unless given' })
  format?: ExportFormat;

  @Field.oneOf(ASSETS, { optional: true, about: 'For `csv` only; `cbills` unless given' })
  asset?: Asset;

  @Field.flag({
    optional: true,
    about: 'Keeps letters outside ASCII in an `hledger` journal, which then needs a UTF-8 locale',
  })
  unicode?: boolean;
}

class FindingDto implements Finding {
  @Field.oneOf(FINDING_CODES, { example: 'hash_mismatch' }) code!: Finding['code'];

  @Field.int({ nullable: true, about: 'Null where no single entry is to blame', example: 12 })
  seq!: number | null;

  @Field.string({ example: 'Entry 12 does not match its hash' }) detail!: string;
}

export class VerdictDto implements Verdict {
  @Field.flag({ about: 'True when there are no findings' }) ok!: boolean;
  @Field.int({ about: 'How many the ledger holds', example: 31 }) entries!: number;
  @Field.string({ ...SOME_HASH, about: "The last entry's hash" }) head!: string;
  @Field.int({ nullable: true, example: 12 }) firstBadSeq!: number | null;

  @Field.int({ nullable: true, about: 'The entry whose hash was given as `head`', example: null })
  givenHeadSeq!: number | null;

  @Field.object(() => FindingDto, { list: true }) findings!: FindingDto[];
}

export class CorrectedEntryDto {
  @Field.int({ example: 12 }) seq!: number;
  @Field.int({ about: 'The sum of the later entries that correct it', example: -2_250_000 })
  change!: number;
}

class CategoryTotalDto {
  @Field.oneOf(CATEGORIES, { example: 'contract_pay' }) category!: Category;
  @Field.cbills({ about: 'Signed' }) amount!: number;
}

export class StatementDto {
  @Field.id() companyId!: string;
  @Field.time({ nullable: true }) from!: string | null;
  @Field.time({ nullable: true, example: null }) to!: string | null;

  @Field.cbills({
    about: 'The treasury before the period. By game, round or season, it counts only their entries',
    example: 16_000_000,
  })
  opening!: number;

  @Field.cbills({ about: 'The same, at its end', example: 20_500_000 }) closing!: number;
  @Field.cbills({ about: 'The sum of `byCategory`' }) net!: number;

  @Field.object(() => CategoryTotalDto, { list: true, about: 'Those with an entry in the period' })
  byCategory!: CategoryTotalDto[];
}

class TreasuryStepDto {
  @Field.string({ example: 'Game 1' }) label!: string;
  @Field.cbills({ example: 13_927_519 }) treasury!: number;
}

export class TreasuryHistoryDto {
  @Field.id() companyId!: string;
  @Field.object(() => TreasuryStepDto, { list: true }) steps!: TreasuryStepDto[];
}
