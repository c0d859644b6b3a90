import { Field } from '../../http/input/field';

class CrewDto {
  @Field.id() pilotId!: string;
  @Field.string({ example: 'Ines Okafor' }) pilotName!: string;
  @Field.id({ about: 'Its company now, or its last' }) companyId!: string;
  @Field.string({ example: 'Iron Magpies' }) companyName!: string;
}

export class AceDto extends CrewDto {
  @Field.int({ about: 'Crews level on kills share a rank' }) rank!: number;
  @Field.int({ example: 4 }) kills!: number;
}

export class FallenDto extends CrewDto {
  @Field.id() missionId!: string;
  @Field.day() playedOn!: string;
  @Field.id() unitId!: string;
  @Field.string({ example: 'Sentry SNT-04' }) unitName!: string;
  @Field.id({ nullable: true, about: 'The enemy crew that the report credits' })
  destroyedBy!: string | null;
  @Field.string({ nullable: true, example: 'Tomas Reyes' }) destroyedByName!: string | null;
}

export class HonoursDto {
  @Field.id() seasonId!: string;
  @Field.object(() => AceDto, { list: true, about: 'The first ten ranks' }) mostKills!: AceDto[];
  @Field.object(() => FallenDto, { list: true, about: 'Every crew killed, by the day of its game' })
  fallen!: FallenDto[];
}
