import { DealDto } from '../../deals/deals.dto';
import { EventDto } from '../events/events.dto';
import { Field } from '../../http/input/field';
import { EntryDto } from '../../http/receipt.dto';
import { PeriodQuery } from '../ledger/ledger.dto';

export const DEFAULT_FOLD_DAYS = 14;

/** Of each list. A shorter period shows what is older. */
export const MOST_LISTED = 500;

export class AuditQuery extends PeriodQuery {
  @Field.int({
    min: 0,
    max: 3650,
    optional: true,
    example: DEFAULT_FOLD_DAYS,
    about: `How many days count as shortly before a fold; ${DEFAULT_FOLD_DAYS} unless given`,
  })
  foldDays?: number;
}

export class CorrectionDto extends EventDto {
  @Field.object(() => EntryDto, { list: true, about: 'What it posted, in every ledger' })
  entries!: EntryDto[];
}

export class NetPaymentDto {
  @Field.id({ about: 'The player who has paid the other more' }) fromMemberId!: string;
  @Field.string({ example: 'Sam' }) fromMemberName!: string;
  @Field.id() toMemberId!: string;
  @Field.string({ example: 'Robin' }) toMemberName!: string;
  @Field.int({ about: 'Settled between any of their companies', example: 2 }) deals!: number;
  @Field.cbills({ example: 900_000 }) paid!: number;
  @Field.cbills({ about: 'In return', example: 250_000 }) received!: number;
  @Field.cbills({ about: '`paid` less `received`', example: 650_000 }) net!: number;
}

export class DealBeforeFoldDto {
  @Field.object(() => DealDto) deal!: DealDto;
  @Field.id({ about: 'The party that folded' }) companyId!: string;
  @Field.string({ example: 'Dust Devils' }) companyName!: string;
  @Field.id({ about: 'Its owner' }) memberId!: string;
  @Field.time() foldedAt!: string;
  @Field.int({ about: 'Played between the deal and the fold', example: 0 }) gamesAfter!: number;
  @Field.cbills({ about: 'What it folded with', example: 12_000 }) treasuryAtFold!: number;
}

export class AuditReportDto {
  @Field.id() leagueId!: string;
  @Field.time({ nullable: true }) from!: string | null;
  @Field.time({ nullable: true, example: null }) to!: string | null;
  @Field.int({ example: DEFAULT_FOLD_DAYS }) foldDays!: number;

  @Field.object(() => CorrectionDto, { list: true, about: 'Adjustments and amendments' })
  corrections!: CorrectionDto[];

  @Field.object(() => EventDto, { list: true }) conflictsOfInterest!: EventDto[];

  @Field.object(() => NetPaymentDto, { list: true, about: 'Each pair of players, largest first' })
  netPayments!: NetPaymentDto[];

  @Field.object(() => DealBeforeFoldDto, { list: true }) dealsBeforeFolds!: DealBeforeFoldDto[];

  @Field.flag({ about: `A list passed ${MOST_LISTED} items and is cut; ask for a shorter period` })
  truncated!: boolean;
}
