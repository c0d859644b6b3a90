import { EVENT_KINDS, type EventKind } from '../../core/event';
import { type Side, SIDES } from '../../core/mission';
import { Field } from '../../http/input/field';
import { ReportVersionDto } from '../../missions/reports/report.dto';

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
