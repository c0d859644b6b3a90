import { Field } from '../../http/input/field';
import { type Empire, EMPIRES } from './empires.rules';
import {
  type Hit,
  HITS,
  type Hits,
  type Kill,
  type Letter,
  LETTERS,
  MAX_VALUE,
  type Placement,
  type ShipLoss,
  type Substitution,
} from './state.rules';

const SHIP = { min: 1, max: 6, about: "The ship's number" };
const BPV = { min: 1, max: MAX_VALUE };

class ChooseEmpireMoveDto {
  @Field.oneOf(['choose_empire']) type!: 'choose_empire';
  @Field.oneOf(EMPIRES) empire!: Empire;

  @Field.decimal(2, {
    ...BPV,
    list: { min: 2, max: 2 },
    about: 'Of the first ship and the second, options included',
    example: [100, 125],
  })
  bpv!: number[];
}

export class PlacementDto implements Placement {
  @Field.pattern(/^\d{4}$/, 'a hex number of four digits', { example: '0704' }) hex!: string;
  @Field.oneOf(LETTERS) facing!: Letter;
}

class ShipPlacementDto extends PlacementDto {
  @Field.int(SHIP) ship!: number;
}

class SealPlacementsMoveDto {
  @Field.oneOf(['seal_placements']) type!: 'seal_placements';

  @Field.object(() => ShipPlacementDto, {
    list: { min: 2, max: 2, unique: ['ship'] },
    about: 'Sealed. One for each of your ships',
  })
  placements!: ShipPlacementDto[];
}

class ScoreMoveDto implements Hits {
  @Field.oneOf(['score']) type!: 'score';
  @Field.oneOf(HITS) cause!: Hit;
  @Field.id({ about: 'The enemy player' }) againstId!: string;

  @Field.int({ min: 1, max: MAX_VALUE, optional: true, about: 'A point each; 1 unless given' })
  count?: number;
}

class RetractScoreMoveDto {
  @Field.oneOf(['retract_score']) type!: 'retract_score';
  @Field.int({ min: 1, about: 'Its number in `scoring`' }) entry!: number;
}

class ShipLossDto implements ShipLoss {
  @Field.int(SHIP) ship!: number;

  @Field.flag({
    optional: true,
    about: 'For a last ship: its owner stays in the game until they send `declare_out`',
  })
  fightsOn?: boolean;
}

class KillShareDto {
  @Field.id() memberId!: string;
  @Field.int({ min: 1, max: MAX_VALUE, about: 'Done in that step', example: 18 }) damage!: number;
}

class DestroyShipMoveDto extends ShipLossDto implements Kill {
  @Field.oneOf(['destroy_ship']) type!: 'destroy_ship';

  @Field.object(() => KillShareDto, {
    optional: true,
    list: { min: 1, max: 2, unique: ['memberId'] },
    about: 'For a shared kill. It divides the prize; internal damage is scored by itself',
  })
  shares?: KillShareDto[];
}

class SelfDestructMoveDto extends ShipLossDto {
  @Field.oneOf(['self_destruct']) type!: 'self_destruct';
}

class DeclareOutMoveDto {
  @Field.oneOf(['declare_out']) type!: 'declare_out';
}

class SubstituteShipMoveDto implements Substitution {
  @Field.oneOf(['substitute_ship']) type!: 'substitute_ship';
  @Field.int(SHIP) ship!: number;
  @Field.name({ example: 'NCA' }) name!: string;
  @Field.decimal(2, { ...BPV, example: 125 }) bpv!: number;
}

class SetHandicapMoveDto {
  @Field.oneOf(['set_handicap']) type!: 'set_handicap';
  @Field.id() memberId!: string;
  @Field.decimal(2, { max: MAX_VALUE, about: 'In place of any given before' }) points!: number;
}

export const CUTTHROAT_MOVES = {
  choose_empire: ChooseEmpireMoveDto,
  seal_placements: SealPlacementsMoveDto,
  score: ScoreMoveDto,
  retract_score: RetractScoreMoveDto,
  destroy_ship: DestroyShipMoveDto,
  self_destruct: SelfDestructMoveDto,
  declare_out: DeclareOutMoveDto,
  substitute_ship: SubstituteShipMoveDto,
  set_handicap: SetHandicapMoveDto,
};
