import {
  type Effect,
  EVENT_KINDS,
  type EventKind,
  type LeagueEvent,
  type RecordKind,
  RECORDS,
} from '../../core/event';
import { LIMITS } from '../../core/limits';
import { type Side, SIDES } from '../../core/mission';
import type { Fields } from '../../core/records';
import { Field } from '../../http/input/field';
import { OrderedPageQuery } from '../../http/paging';
import { SOME_HASH } from '../../http/receipt.dto';
import { ReportVersionDto } from '../../missions/reports/report.dto';
import { PERIOD_END } from '../ledger/ledger.dto';

export class EventQuery extends OrderedPageQuery {
  @Field.int({ optional: true, min: 0, max: LIMITS.counter, about: 'Only events after this `seq`' })
  after?: number;

  @Field.id({ optional: true }) companyId?: string;
  @Field.id({ optional: true }) missionId?: string;
  @Field.oneOf(EVENT_KINDS, { optional: true }) kind?: EventKind;
  @Field.id({ optional: true, about: 'The member who did it' }) actorId?: string;
  @Field.moment(PERIOD_END)
  from?: string;
  @Field.moment(PERIOD_END)
  to?: string;
}

export class EventDto {
  @Field.id() id!: string;
  @Field.int({ about: 'In commit order, from 1, without gaps', example: 14 }) seq!: number;
  @Field.oneOf(EVENT_KINDS, { example: 'unit_bought' }) kind!: EventKind;
  @Field.id({ nullable: true, about: 'Who did it; null for the admin' }) actorId!: string | null;
  @Field.id({ nullable: true, about: 'The device or tool that the actor used' }) tokenId!:
    string | null;
  @Field.id({ list: true, about: 'Every company whose roster, mission or deal it changed' })
  companyIds!: string[];
  @Field.id({ nullable: true, example: null }) missionId!: string | null;
  @Field.id({ list: true, about: 'That mission, and any other that it changed', example: [] })
  missionIds!: string[];
  @Field.id({ list: true, example: [] }) dealIds!: string[];
  @Field.id({ nullable: true, example: null }) scenarioId!: string | null;
  @Field.string({
    about: 'With members called as they are today',
    example: 'Iron Magpies bought Sentry SNT-04',
  })
  summary!: string;
  @Field.string({ nullable: true, example: null }) reason!: string | null;

  @Field.flag({ about: 'An organizer used that role where their own company is a party' })
  conflictOfInterest!: boolean;

  @Field.id({ nullable: true, about: 'The event that it takes back', example: null }) undoes!:
    string | null;
  @Field.id({ list: true, about: 'The events that a rewind takes back', example: [] })
  rewinds!: string[];
  @Field.time() recordedAt!: string;
  @Field.string(SOME_HASH) prevHash!: string;
  @Field.string(SOME_HASH) hash!: string;
}

export class NamedDto {
  @Field.id() id!: string;
  @Field.string({ about: 'As it is today', example: 'Iron Magpies' }) name!: string;
}

class OverturningDto {
  @Field.id() id!: string;
  @Field.oneOf(EVENT_KINDS, { example: 'mission_amended' }) kind!: EventKind;
  @Field.string({ example: 'Amended to report 2: Dust Devils beat Iron Magpies' }) summary!: string;
}

export class NamedEventDto extends EventDto {
  @Field.string({ nullable: true, example: 'Sam' }) actorName!: string | null;
  @Field.string({
    nullable: true,
    about: 'The tool that acted for them, if one did',
    example: null,
  })
  toolName!: string | null;
  @Field.object(() => NamedDto, { list: true, about: 'Those of `companyIds`' })
  companies!: NamedDto[];

  @Field.object(() => NamedDto, { list: true, about: 'The units and crews that it concerns' })
  subjects!: NamedDto[];
  @Field.object(() => OverturningDto, {
    nullable: true,
    about:
      'The undo or rewind that took it back, or the amendment or void that replaced its result',
    example: null,
  })
  overturnedBy!: OverturningDto | null;
}

const FIELDS = { type: 'object', additionalProperties: true };

class EffectDto implements Effect {
  @Field.oneOf(RECORDS, { example: 'unit' }) record!: RecordKind;
  @Field.string({
    about: "Its id; a rulebook's version; `companyId/faction` for faction points",
    example: '3f2b8c1e-7a54-4d09-9b6e-0c1d2e3f4a5b',
  })
  id!: string;
  @Field.schema(FIELDS, {
    nullable: true,
    about: 'Null for a record that the event made',
    example: { status: 'owned' },
  })
  before!: Fields | null;
  @Field.schema(FIELDS, {
    nullable: true,
    about: 'Null for a wash-up that a rewind took back',
    example: { status: 'sold' },
  })
  after!: Fields | null;
}

export class EventWithEffectsDto extends NamedEventDto {
  @Field.object(() => EffectDto, {
    list: true,
    about: 'Each record that it made or changed, with only the fields that differ',
  })
  effects!: EffectDto[];
}

export function eventView({
  leagueId,
  formatVersion,
  subjectIds,
  effects,
  ...shown
}: LeagueEvent): EventDto {
  return shown;
}

export class FiledReportDto extends ReportVersionDto {
  @Field.flag({ about: "It is the mission's report now" }) current!: boolean;
  @Field.id({ about: 'The event that filed it' }) eventId!: string;
  @Field.oneOf(EVENT_KINDS, { about: "That event's", example: 'mission_reported' })
  kind!: EventKind;
  @Field.string({ nullable: true, about: "An amendment's", example: null }) reason!: string | null;
  @Field.time() recordedAt!: string;

  @Field.id({ nullable: true, about: 'Who sent it; null for a report that version 1 stored' })
  memberId!: string | null;

  @Field.string({ nullable: true, example: 'Sam' }) memberName!: string | null;

  @Field.id({ nullable: true, about: "The sender's company in this game; null for an organizer's" })
  companyId!: string | null;

  @Field.string({ nullable: true, example: 'Iron Magpies' }) companyName!: string | null;
  @Field.oneOf(SIDES, { nullable: true }) side!: Side | null;
}
