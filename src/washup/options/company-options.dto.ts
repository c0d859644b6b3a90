import type { FieldOptions } from '../../http/input/declare-field';
import { Field } from '../../http/input/field';
import type { DealOption, OfferBody } from './company-options.rules';
import {
  AllowanceDto,
  AssignmentOptionDto,
  IdOptionDto,
  LessonOptionDto,
  RecruitOptionDto,
  UpgradeOptionDto,
} from './options.dto';

class WishDto implements OfferBody {
  @Field.oneOf(['ransom', 'buy_back']) kind!: OfferBody['kind'];
  @Field.id({ optional: true }) pilotId?: string;
  @Field.id({ optional: true }) unitId?: string;
  @Field.id() proposedBy!: string;
}

export class DealOptionDto extends AllowanceDto implements DealOption {
  @Field.object(() => WishDto, { about: 'Add a `price`' }) value!: WishDto;
  @Field.string({ example: 'Offer a ransom for Ines Okafor' }) label!: string;
  @Field.id({ nullable: true, about: 'The other company; null for a guest' }) otherId!:
    string | null;
  @Field.string({ nullable: true, example: 'Dust Devils' }) otherName!: string | null;
  @Field.string({ nullable: true, about: 'The other party, if it is a guest', example: null })
  guestName!: string | null;
}

const by = (route: string): FieldOptions => ({ list: true, about: `For \`POST ${route}\`` });

export class CompanyOptionsDto {
  @Field.object(() => IdOptionDto, by('/units/{id}/repair')) repair!: IdOptionDto[];
  @Field.object(() => IdOptionDto, by('/units/{id}/sell')) sell!: IdOptionDto[];
  @Field.object(() => UpgradeOptionDto, by('/units/{id}/upgrade')) upgrade!: UpgradeOptionDto[];
  @Field.object(() => LessonOptionDto, by('/pilots/{id}/train')) train!: LessonOptionDto[];
  @Field.object(() => RecruitOptionDto, by('/companies/{id}/pilots')) recruit!: RecruitOptionDto[];
  @Field.object(() => AssignmentOptionDto, by('/companies/{id}/assignments'))
  assign!: AssignmentOptionDto[];
  @Field.object(() => IdOptionDto, by('/pilots/{id}/promote')) promote!: IdOptionDto[];
  @Field.object(() => IdOptionDto, by('/pilots/{id}/give-up')) giveUp!: IdOptionDto[];
  @Field.object(() => IdOptionDto, by('/pilots/{id}/persuade')) persuade!: IdOptionDto[];
  @Field.object(() => DealOptionDto, by('/leagues/{id}/deals')) ransom!: DealOptionDto[];
  @Field.object(() => DealOptionDto, by('/leagues/{id}/deals')) buyBack!: DealOptionDto[];
}

export const NO_COMPANY_OPTIONS: CompanyOptionsDto = {
  repair: [],
  sell: [],
  upgrade: [],
  train: [],
  recruit: [],
  assign: [],
  promote: [],
  giveUp: [],
  persuade: [],
  ransom: [],
  buyBack: [],
};
