import { Field } from '../../http/input/field';
import { type Empire, EMPIRES } from './empires.rules';
import { PlayerLevelDto } from './levels.dto';
import { PlacementDto } from './moves.dto';
import {
  type Player,
  PLAYER_STATUSES,
  CUTTHROAT_PHASES,
  type CutthroatPhase,
  type Letter,
  LETTERS,
  SCORE_CAUSES,
  type ScoreCause,
  type Ship,
} from './state.rules';
import type { PlayerView, CutthroatView, EmpireView, ScoringView } from './view.rules';

const IN_LOWEST_TERMS = 'A whole number or a fraction, such as 25/3';

class CutthroatPlayerDto extends PlayerLevelDto implements PlayerView {
  @Field.id() memberId!: string;
  @Field.oneOf(EMPIRES, { nullable: true }) empire!: Empire | null;
  @Field.int({ nullable: true, example: 225 }) maxBpv!: number | null;
  @Field.number({ example: 0 }) handicap!: number;
  @Field.oneOf(PLAYER_STATUSES) status!: Player['status'];
  @Field.flag({ about: 'Has sealed their placements' }) sealed!: boolean;
  @Field.string({ about: IN_LOWEST_TERMS, example: '120' }) exactScore!: string;
}

class CutthroatShipDto implements Ship {
  @Field.int({ about: "1 and 2 are the first player's, and so on" }) number!: number;
  @Field.id() memberId!: string;
  @Field.string({ example: 'NCLa+' }) name!: string;
  @Field.number({ example: 125 }) bpv!: number;
  @Field.oneOf(LETTERS, { nullable: true, about: 'Null until the draw' }) section!: Letter | null;

  @Field.object(() => PlacementDto, {
    nullable: true,
    about: 'Shown only to its author until all three have sealed',
  })
  placement!: PlacementDto | null;

  @Field.flag() destroyed!: boolean;
}

class ScoringEntryDto implements ScoringView {
  @Field.int() number!: number;
  @Field.id() memberId!: string;
  @Field.id() againstId!: string;
  @Field.oneOf(SCORE_CAUSES, { example: 'ship_destroyed' }) cause!: ScoreCause;
  @Field.int({ nullable: true, about: 'The ship that was lost' }) ship!: number | null;
  @Field.number({ example: 7.5 }) points!: number;
  @Field.string({ about: IN_LOWEST_TERMS, example: '15/2' }) exactPoints!: string;
  @Field.flag({ about: 'It no longer counts' }) retracted!: boolean;
}

class CutthroatEmpireDto implements EmpireView {
  @Field.oneOf(EMPIRES) empire!: Empire;
  @Field.string({ list: true, example: ['DW', 'NCLa+'] }) ships!: string[];
  @Field.int({ about: 'For both ships together', example: 225 }) maxBpv!: number;
}

export class CutthroatStateDto implements CutthroatView {
  @Field.oneOf(CUTTHROAT_PHASES) phase!: CutthroatPhase;

  @Field.object(() => CutthroatEmpireDto, { list: true, about: 'Empty once all have chosen' })
  empires!: CutthroatEmpireDto[];

  @Field.object(() => CutthroatPlayerDto, { list: true }) players!: CutthroatPlayerDto[];
  @Field.object(() => CutthroatShipDto, { list: true }) ships!: CutthroatShipDto[];
  @Field.object(() => ScoringEntryDto, { list: true }) scoring!: ScoringEntryDto[];
}
