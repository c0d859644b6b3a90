import { Body, Controller, Get, Post } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { Endpoint } from '../../http/endpoint.decorator';
import { serverDice } from '../../store/server-dice';
import { fractionOf, sumOf } from '../cutthroat/exact.rules';
import { LevelsDto, ScoresDto } from '../cutthroat/levels.dto';
import { levelOf } from '../cutthroat/levels.rules';
import { ChecksDueDto, MoraleCheckDto, MoraleResultDto, TurnEventsDto } from './morale.dto';
import { checkMorale, checksDue } from './morale.rules';
import { TableOptionsDto } from './table-options.dto';
import { TABLE_OPTIONS } from './table-options.rules';
import { UnitConditionDto, UnitStatusDto } from './withdrawal.dto';
import { unitStatus } from './withdrawal.rules';

const RULING = { access: 'token', scope: 'read', stores: false, dryRun: false } as const;

@ApiTags('At the table')
@Controller('table')
export class RulingsController {
  @Get('options')
  @Endpoint({
    summary: 'List the scenarios, and the damage that each type of unit can report',
    access: 'token',
    scope: 'read',
    returns: TableOptionsDto,
  })
  getTableOptions(): TableOptionsDto {
    return TABLE_OPTIONS;
  }

  @Post('unit-status')
  @Endpoint({
    ...RULING,
    summary: 'Say whether a unit is crippled, and whether its crew must eject',
    description: 'Whatever is left out is taken to be undamaged.',
    example: { type: 'mech', sideTorsosLost: 1 },
    returns: UnitStatusDto,
  })
  judgeUnitStatus(@Body() unit: UnitConditionDto): UnitStatusDto {
    return unitStatus(unit);
  }

  @Post('morale-checks-due')
  @Endpoint({
    ...RULING,
    summary: "List the morale checks that a turn's events call for",
    example: { type: 'mech', gunnery: 5, piloting: 5, becameCrippled: true },
    returns: ChecksDueDto,
  })
  listMoraleChecksDue(@Body() turn: TurnEventsDto): ChecksDueDto {
    return checksDue(turn);
  }

  @Post('morale-check')
  @Endpoint({
    ...RULING,
    summary: 'Make a morale check',
    description: 'The server rolls if a check is needed and `roll` is missing.',
    example: { type: 'mech', gunnery: 5, piloting: 5, crippled: true, roll: 6 },
    returns: MoraleResultDto,
  })
  checkMorale(@Body() unit: MoraleCheckDto): MoraleResultDto {
    return checkMorale(unit, serverDice);
  }

  @Post('cutthroat-levels')
  @Endpoint({
    ...RULING,
    summary: 'Turn three Cutthroat scores into levels of victory',
    returns: LevelsDto,
  })
  judgeCutthroatLevels(@Body() { scores }: ScoresDto): LevelsDto {
    const exact = scores.map(fractionOf);
    return { players: exact.map((score) => levelOf(score, sumOf(exact))) };
  }
}
