import { LIMITS } from '../../core/limits';
import { type PartyId, type Side, SIDES } from '../../core/mission';
import { ReasonDto } from '../../http/common.dto';
import { Field } from '../../http/input/field';
import { SIGNER } from '../terms/proposal.dto';

export class ConfirmationDto {
  @Field.oneOf(SIDES) side!: Side;
  @Field.id({ ...SIGNER, nullable: true, about: `${SIGNER.about}. Null is the guest` })
  companyId?: PartyId;
  @Field.int({ min: 1, max: LIMITS.counter, about: 'The version that you read' }) version!: number;
}

export class DisputeInputDto extends ReasonDto {
  @Field.id({ optional: true, about: "The caller's company in the game unless given" })
  companyId?: string;
}
