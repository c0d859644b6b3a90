import { LIMITS } from '../../core/limits';
import { Field } from '../../http/input/field';
import type { DeclaredMech, MechReport } from './forces.rules';
import type { TurnReport } from './state.rules';

class BidMoveDto {
  @Field.oneOf(['bid']) type!: 'bid';

  @Field.int({ min: 0, max: LIMITS.tons, about: '20 or more, and at most `maxBid`', example: 180 })
  tons!: number;
}

class DropOutMoveDto {
  @Field.oneOf(['drop_out']) type!: 'drop_out';
}

class DeclaredMechDto implements DeclaredMech {
  @Field.name({ example: 'Sentry SNT-04' }) name!: string;
  @Field.int({ min: 10, max: 200, example: 40 }) tons!: number;
  @Field.flag({ optional: true, about: 'A Command mech of the Guards' }) command?: boolean;
  @Field.flag({ optional: true, about: "From the player's tournament reserves" }) reserve?: boolean;
}

class DeclareForceMoveDto {
  @Field.oneOf(['declare_force']) type!: 'declare_force';
  @Field.object(() => DeclaredMechDto, { list: { min: 1 } }) mechs!: DeclaredMechDto[];
}

class SealWeatherMoveDto {
  @Field.oneOf(['seal_weather']) type!: 'seal_weather';

  @Field.pattern(/^[CR]{10}$/, 'ten letters, each C or R', {
    about: 'Sealed. Exactly five C, and never four alike in a row',
    example: 'CRRCCRCRRC',
  })
  plan!: string;
}

class RevealWeatherMoveDto {
  @Field.oneOf(['reveal_weather']) type!: 'reveal_weather';
}

class MechReportDto implements MechReport {
  @Field.int({ min: 1, about: 'Its number in your force' }) number!: number;
  @Field.flag({ optional: true }) deployed?: boolean;
  @Field.flag({ optional: true }) destroyed?: boolean;
  @Field.flag({ optional: true }) hasLeg?: boolean;
}

class ReportTurnMoveDto implements TurnReport {
  @Field.oneOf(['report_turn']) type!: 'report_turn';
  @Field.flag({ about: 'A mech of yours is within 3 hexes of the hole' }) nearHole!: boolean;

  @Field.object(() => MechReportDto, {
    optional: true,
    list: { unique: ['number'] },
    about: 'What has changed for your own mechs',
  })
  mechs?: MechReportDto[];
}

export const RESCUE_MOVES = {
  bid: BidMoveDto,
  drop_out: DropOutMoveDto,
  declare_force: DeclareForceMoveDto,
  seal_weather: SealWeatherMoveDto,
  reveal_weather: RevealWeatherMoveDto,
  report_turn: ReportTurnMoveDto,
};
