import { PilotDto } from '../../companies/pilots/pilots.dto';
import { type Roll, ROLLERS } from '../../core/dice';
import { Field } from '../../http/input/field';

export class PersuadeDto {
  @Field.int({
    optional: true,
    min: 1,
    max: 6,
    about: 'A die rolled at the table; organizers only',
  })
  roll?: number;
}

class PersuasionDto {
  @Field.int({ example: 6 }) roll!: number;
  @Field.oneOf(ROLLERS) rolledBy!: Roll['rolledBy'];
  @Field.flag({ example: true }) joined!: boolean;
}

export class PersuadedPilotDto extends PilotDto {
  @Field.object(() => PersuasionDto) persuasion!: PersuasionDto;
}
