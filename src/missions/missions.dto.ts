import { type Roll, ROLLERS } from '../core/dice';
import {
  type Dispute,
  type Forfeit,
  MISSION_TYPES,
  type MissionType,
  type Rescue,
  RESCUE_RESULTS,
  SALVAGE_RIGHTS,
  type SalvageRights,
  type Side,
  SIDES,
  type Size,
  SIZES,
  UNCONFIRMED_STATES,
  UNPLAYED_STATES,
} from '../core/mission';
import { type Rating, RATINGS } from '../core/pilot';
import { ReasonDto } from '../http/common.dto';
import { Field } from '../http/input/field';
import { Several } from '../http/input/several';
import { OrderedPageQuery } from '../http/paging';
import { ReportDto, ReportWarningDto } from './reports/report.dto';

export const MISSION_STATUSES = [
  ...UNCONFIRMED_STATES,
  'settling',
  'closed',
  ...UNPLAYED_STATES,
] as const;
export type MissionStatus = (typeof MISSION_STATUSES)[number];

export class MissionQuery extends OrderedPageQuery {
  @Several(MISSION_STATUSES) status?: MissionStatus[];
  @Field.id({ optional: true }) companyId?: string;
  @Field.day({ optional: true, about: 'Played on this day or later' }) from?: string;
  @Field.day({ optional: true, about: 'Played on this day or earlier' }) to?: string;
  @Field.id({ optional: true }) roundId?: string;
  @Field.id({
    optional: true,
    about: 'A mission that is still pending counts for the current season',
  })
  seasonId?: string;
}

class RollDto implements Roll {
  @Field.int({ example: 3 }) value!: number;
  @Field.oneOf(ROLLERS) rolledBy!: Roll['rolledBy'];
}

class RescueDto {
  @Field.id() pilotId!: string;
  @Field.int({ nullable: true, about: 'Null where no roll is needed', example: 4 }) target!:
    number | null;
  @Field.object(() => RollDto, { list: true }) rolls!: RollDto[];

  @Field.oneOf(RESCUE_RESULTS, {
    nullable: true,
    about: "Null in a dry run that needs the server's dice",
    example: 'captured',
  })
  result!: Rescue['result'] | null;
}

class SignedUnitDto {
  @Field.id() unitId!: string;
  @Field.string({ example: 'Sentry SNT-04' }) name!: string;
  @Field.number({ example: 40 }) tons!: number;
  @Field.cbills() cost!: number;
  @Field.int({ nullable: true, example: 1069 }) battleValue!: number | null;
  @Field.int({
    nullable: true,
    about: "For its crew's skills; null too if it was signed before version 3",
    example: 1176,
  })
  adjustedBattleValue!: number | null;
  @Field.id() pilotId!: string;
  @Field.string({ example: 'Ines Okafor' }) pilotName!: string;
  @Field.oneOf(RATINGS) rating!: Rating;
  @Field.flag() commander!: boolean;
}

export class AllyDto {
  @Field.id({ nullable: true, about: 'Null for a guest' }) companyId!: string | null;
  @Field.string({ about: "The company's name, or the guest's", example: 'Iron Magpies' })
  companyName!: string;
  @Field.string({ nullable: true, example: null }) guest!: string | null;
  @Field.string({ nullable: true, example: 'Federated Suns' }) employer!: string | null;
  @Field.cbills() pay!: number;
  @Field.oneOf(SALVAGE_RIGHTS, { about: 'As raised by any clause, once signed' })
  salvageRights!: SalvageRights;
  @Field.string({ list: true, example: [] }) clauses!: string[];
  @Field.flag({ example: true }) signed!: boolean;
  @Field.flag({ about: 'It stands behind the latest report' }) confirmed!: boolean;
  @Field.flag() asksToCancel!: boolean;
  @Field.cbills({ about: 'Of its force', example: 7_250_000 }) cost!: number;
  @Field.number({ about: 'Of its force', example: 90 }) tons!: number;
  @Field.int({ about: 'Of its force', example: 2450 }) battleValue!: number;
  @Field.int({ about: "The same, for the crews' skills", example: 2557 })
  adjustedBattleValue!: number;
  @Field.id({ list: true }) unitIds!: string[];
  @Field.object(() => SignedUnitDto, { list: true, about: 'As it was signed' })
  force!: SignedUnitDto[];
  @Field.id({ nullable: true }) washupId!: string | null;
  @Field.object(() => RescueDto, { list: true }) rescues!: RescueDto[];
}

/** A side's lead, with its allies. */
export class ContractDto extends AllyDto {
  @Field.object(() => AllyDto, { list: true, example: [] }) allies!: AllyDto[];
}

class DisputeDto implements Dispute {
  @Field.oneOf(SIDES, { nullable: true, about: 'Null for an organizer who is no party' })
  side!: Side | null;
  @Field.id({ nullable: true }) companyId!: string | null;
  @Field.string({ nullable: true, example: 'Dust Devils' }) companyName!: string | null;
  @Field.string({ example: 'The tank took two motive hits, not one' }) reason!: string;
}

class CancellationDto {
  @Field.oneOf(SIDES, { list: true }) requestedBy!: Side[];
  @Field.string({ example: 'The hall was shut' }) reason!: string;
}

export class ForfeitingDto extends ReasonDto {
  @Field.id({ about: 'A company of the side that forfeits' }) companyId!: string;
}

class ForfeitDto extends ForfeitingDto implements Forfeit {
  @Field.oneOf(SIDES) side!: Side;
}

export class MissionDto {
  @Field.id() id!: string;
  @Field.id() leagueId!: string;
  @Field.oneOf(MISSION_STATUSES, { example: 'settling' }) status!: MissionStatus;
  @Field.oneOf(MISSION_TYPES) type!: MissionType;
  @Field.oneOf(SIZES) size!: Size;
  @Field.number({ nullable: true, example: 200 }) maxTons!: number | null;
  @Field.int({ nullable: true, example: null }) maxBattleValue!: number | null;
  @Field.id({ nullable: true, about: 'The season in which it was confirmed or forfeited' })
  seasonId!: string | null;
  @Field.id({ nullable: true, example: null }) roundId!: string | null;
  @Field.day({ nullable: true }) playedOn!: string | null;
  @Field.int({ nullable: true, about: 'Fixed by the first signature' }) rulebookVersion!:
    number | null;
  @Field.briefing({ about: 'Its own. Its round may have one too' }) briefing!: string;
  @Field.int({ about: 'Rises with each change of the terms. Send it when you sign' })
  termsVersion!: number;
  @Field.flag({
    about: 'Every party has confirmed a report that `missions.bothMaySucceed` holds back',
  })
  awaitsOrganizer!: boolean;

  @Field.flag({
    about: 'To cancel it takes every party, or an organizer. If false, any one party may',
  })
  cancelTakesAll!: boolean;
  @Field.time() createdAt!: string;
  @Field.object(() => ContractDto) attacker!: ContractDto;
  @Field.object(() => ContractDto) defender!: ContractDto;
  @Field.object(() => ReportDto, { nullable: true }) report!: ReportDto | null;
  @Field.object(() => DisputeDto, { list: true, example: [] }) disputes!: DisputeDto[];

  @Field.object(() => CancellationDto, {
    nullable: true,
    about: 'Asked for, or carried out',
    example: null,
  })
  cancellation!: CancellationDto | null;

  @Field.object(() => ForfeitDto, { nullable: true, example: null }) forfeit!: ForfeitDto | null;
}

export class ReportedMissionDto extends MissionDto {
  @Field.object(() => ReportWarningDto, {
    list: true,
    about: 'Allowed, but often a slip',
    example: [],
  })
  warnings!: ReportWarningDto[];
}
