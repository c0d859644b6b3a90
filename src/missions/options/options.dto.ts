import { type ReportedDamage, UNHARMED } from '../../core/damage';
import { UNIT_TYPES, type UnitType } from '../../core/design';
import {
  CREW_FATES,
  type CrewFate,
  type Fate,
  FATES,
  FIELD_HOLDERS,
  type FieldHolder,
  type Side,
  SIDES,
} from '../../core/mission';
import { Field } from '../../http/input/field';
import { AllowanceDto } from '../../washup/options/options.dto';
import type {
  ClaimantOption,
  DamageOption,
  FateOption,
  ReportOptions,
  ResultOptions,
  WreckOption,
} from './report-options.rules';
import type {
  ClauseOption,
  EmployerOption,
  Limits,
  SigningOptions,
  UnitOption,
} from './signing-options.rules';

export class MissionOptionsQuery {
  @Field.id({ optional: true, about: "The caller's company in the game unless given" })
  companyId?: string;
}

class SigningLimitsDto implements Limits {
  @Field.int({ about: 'For this company', example: 12 }) maxUnits!: number;
  @Field.number({ nullable: true, about: 'For its side', example: 200 }) maxTons!: number | null;
  @Field.int({ nullable: true, about: 'For its side', example: null }) maxBattleValue!:
    number | null;
  @Field.number({ nullable: true, about: 'After the allies that have signed', example: 110 })
  tonsLeft!: number | null;
  @Field.int({ nullable: true, example: null }) battleValueLeft!: number | null;
  @Field.flag({ about: 'The limit counts `adjustedBattleValue`' }) battleValueBySkill!: boolean;
}

class UnitOptionDto extends AllowanceDto implements UnitOption {
  @Field.id() unitId!: string;
  @Field.string({ example: 'Sentry SNT-04' }) name!: string;
  @Field.number({ example: 40 }) tons!: number;
  @Field.cbills({ example: 3_231_527 }) cost!: number;
  @Field.int({ nullable: true, example: 1069 }) battleValue!: number | null;
  @Field.int({ nullable: true, example: 1176 }) adjustedBattleValue!: number | null;
  @Field.id({ nullable: true }) pilotId!: string | null;
  @Field.string({ nullable: true, example: 'Ines Okafor' }) pilotName!: string | null;
  @Field.flag() commander!: boolean;
}

class ClauseOptionDto extends AllowanceDto implements ClauseOption {
  @Field.string({ example: 'half_salvage' }) name!: string;
  @Field.string({ example: 'half salvage' }) label!: string;
  @Field.int({ about: 'Needed, not spent. The points of several clauses add up' }) points!: number;
  @Field.string({ example: '50% salvage rights' }) gives!: string;
  @Field.flag({ about: 'The proposal names it' }) default!: boolean;
}

class EmployerOptionDto implements EmployerOption {
  @Field.string({ example: 'Federated Suns' }) name!: string;
  @Field.int({ about: 'That the company has with it' }) points!: number;
  @Field.flag({ about: 'The proposal names it' }) default!: boolean;
  @Field.object(() => ClauseOptionDto, { list: true }) clauses!: ClauseOptionDto[];
}

class SigningOptionsDto extends AllowanceDto implements SigningOptions {
  @Field.object(() => SigningLimitsDto) limits!: SigningLimitsDto;
  @Field.cbills({ about: 'A force that costs less is paid in proportion', example: 11_000_000 })
  fullPayCost!: number;
  @Field.object(() => UnitOptionDto, { list: true, about: 'The whole roster' })
  units!: UnitOptionDto[];
  @Field.object(() => EmployerOptionDto, {
    list: true,
    about: 'The one of the proposal, or every faction if it is left open',
  })
  employers!: EmployerOptionDto[];
}

class FateOptionDto implements FateOption {
  @Field.oneOf(FATES) fate!: Fate;
  @Field.oneOf(CREW_FATES, { list: true, about: 'The default comes first' }) crews!: CrewFate[];
}

export class DamageOptionDto implements DamageOption {
  @Field.oneOf(Object.keys(UNHARMED), { example: 'engineHits' }) kind!: keyof ReportedDamage;
  @Field.string({ example: 'Engine hits' }) label!: string;
  @Field.int({ nullable: true, about: 'Null for a kind that is true or false', example: 3 })
  max!: number | null;
}

class ResultOptionsDto implements ResultOptions {
  @Field.oneOf(SIDES) side!: Side;
  @Field.id() companyId!: string | null;
  @Field.id() unitId!: string;
  @Field.string({ example: 'Sentry SNT-04' }) name!: string;
  @Field.id() pilotId!: string;
  @Field.string({ example: 'Ines Okafor' }) pilotName!: string;
  @Field.object(() => FateOptionDto, { list: true, about: 'The default comes first' })
  fates!: FateOptionDto[];
  @Field.object(() => DamageOptionDto, { list: true }) damage!: DamageOptionDto[];
  @Field.int({
    about: 'The most that its crew rolls, if stranded on a field that its side does not hold',
  })
  rescueDice!: number;
  @Field.int({ nullable: true, about: 'The least roll that rescues', example: 4 })
  rescueTarget!: number | null;
  @Field.oneOf(FIELD_HOLDERS, {
    list: true,
    about: 'Its stranded crew rolls only if one of these holds the field',
  })
  rollsIfHeldBy!: FieldHolder[];
}

class ClaimantOptionDto implements ClaimantOption {
  @Field.oneOf(SIDES, { about: 'The side whose losses it may claim' }) from!: Side;
  @Field.id() companyId!: string;
  @Field.string({ example: 'Iron Magpies' }) companyName!: string;
  @Field.flag({ about: 'It claims a loss that has no `claimedBy`' }) default!: boolean;
}

class WreckOptionDto implements WreckOption {
  @Field.oneOf(UNIT_TYPES) type!: UnitType;
  @Field.object(() => DamageOptionDto, { list: true }) damage!: DamageOptionDto[];
}

class ReportOptionsDto implements ReportOptions {
  @Field.flag({ about: 'The report must say who holds the field' }) fieldOpen!: boolean;
  @Field.oneOf(FIELD_HOLDERS, { list: true }) fieldHolders!: FieldHolder[];
  @Field.object(() => ResultOptionsDto, { list: true, about: 'Of both sides' })
  units!: ResultOptionsDto[];
  @Field.object(() => ClaimantOptionDto, { list: true }) claimants!: ClaimantOptionDto[];
  @Field.object(() => WreckOptionDto, {
    list: true,
    about: "The types of design that a guest's wreck can be. Empty if there is no guest",
  })
  wreckDamage!: WreckOptionDto[];
}

export class MissionOptionsDto {
  @Field.id({
    nullable: true,
    about: 'Null if none was given, and the caller has none in the game',
  })
  companyId!: string | null;
  @Field.oneOf(SIDES, { nullable: true }) side!: Side | null;
  @Field.object(() => SigningOptionsDto, {
    nullable: true,
    about: 'While that company has yet to sign',
  })
  signing!: SigningOptionsDto | null;
  @Field.object(() => ReportOptionsDto, {
    nullable: true,
    about: 'Once every company has signed, unless the game is called off',
  })
  reporting!: ReportOptionsDto | null;
}
