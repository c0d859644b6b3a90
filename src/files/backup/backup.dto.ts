import { Field } from '../../http/input/field';
import { SOME_HASH } from '../../http/receipt.dto';
import { LeagueDto } from '../../leagues/leagues.dto';

export class RestoredCompanyDto {
  @Field.id() id!: string;
  @Field.string({ example: 'Iron Magpies' }) name!: string;
  @Field.int({ example: 36 }) entries!: number;
  @Field.string(SOME_HASH) ledgerHead!: string;
}

export class RestoredLeagueDto extends LeagueDto {
  @Field.string({ ...SOME_HASH, about: "The last event's hash" }) leagueHead!: string;

  @Field.object(() => RestoredCompanyDto, { list: true, about: 'Each with a verified ledger' })
  companies!: RestoredCompanyDto[];
}
