import { EVENT_KINDS, type EventKind, type LeagueEvent } from '../../core/event';
import { LIMITS } from '../../core/limits';
import { Field } from '../../http/input/field';
import { PageQuery } from '../../http/paging';

export class EventQuery extends PageQuery {
  @Field.int({ optional: true, min: 0, max: LIMITS.counter, about: 'Only events after this `seq`' })
  after?: number;

  @Field.id({ optional: true }) companyId?: string;
  @Field.id({ optional: true }) missionId?: string;
  @Field.oneOf(EVENT_KINDS, { optional: true }) kind?: EventKind;
}

export class EventDto {
  @Field.id() id!: string;
  @Field.int({ about: 'In commit order, from 1, without gaps', example: 14 }) seq!: number;
  @Field.oneOf(EVENT_KINDS, { example: 'unit_bought' }) kind!: EventKind;
  @Field.id({ nullable: true, about: 'Who did it; null for the admin' }) actorId!: string | null;
  @Field.id({ list: true, about: 'For or between whom' }) companyIds!: string[];
  @Field.id({ nullable: true, example: null }) missionId!: string | null;
  @Field.string({ example: 'Iron Magpies bought Sentry SNT-04' }) summary!: string;
  @Field.string({ nullable: true, example: null }) reason!: string | null;

  @Field.flag({ about: 'An organizer used that role where their own company is a party' })
  conflictOfInterest!: boolean;

  @Field.id({ nullable: true, about: 'The event that it takes back', example: null }) undoes!:
    string | null;
  @Field.time() recordedAt!: string;
}

export function eventView({ leagueId, subjectIds, changes, ...shown }: LeagueEvent): EventDto {
  return shown;
}
