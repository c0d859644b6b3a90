import { EventDto } from '../records/events/events.dto';
import { ReasonDto } from '../http/common.dto';
import { Field } from '../http/input/field';
import { MissionDto } from '../missions/missions.dto';
import { ReportInputDto } from '../missions/report-input.dto';
import type { Warning } from './amendment.rules';

export class UndoDto {
  @Field.reason({ optional: true, example: 'Bought the wrong model' }) reason?: string;
}

export class UndoableDto {
  @Field.object(() => EventDto, { nullable: true, about: 'Null where undo stops' })
  event!: EventDto | null;
}

export class AmendmentDto extends ReasonDto {
  @Field.object(() => ReportInputDto, { about: 'The whole corrected report' })
  report!: ReportInputDto;
}

class AmendmentWarningDto implements Warning {
  @Field.string({ example: 'games_out_differ' }) code!: string;
  @Field.string({ example: 'Iron Magpies: Sample Tank would have sat out 1 game, not 0' })
  detail!: string;
}

export class AmendedMissionDto extends MissionDto {
  @Field.object(() => AmendmentWarningDto, {
    list: true,
    about: 'Where what stands would have differed',
  })
  warnings!: AmendmentWarningDto[];
}
