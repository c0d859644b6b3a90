import { LIMITS } from '../core/limits';
import {
  MISSION_TYPES,
  type MissionType,
  SALVAGE_RIGHTS,
  type SalvageRights,
  type Side,
  SIDES,
  type Size,
  SIZES,
} from '../core/mission';
import { Field } from '../http/input/field';
import type { Proposal, Terms } from './proposal.rules';
import type { Signature } from './signing.rules';

const FORCE = { list: { min: 1, unique: true } } as const;
const CLAUSES = { optional: true, list: { unique: true }, example: ['half_salvage'] } as const;
const UNLESS_GUEST = { requiredIf: ({ guest }: Record<string, unknown>) => guest === undefined };

export class TermsDto implements Terms {
  @Field.id({ ...UNLESS_GUEST, about: 'Required unless the side is a guest' }) companyId?: string;

  @Field.name({
    optional: true,
    about: 'The name of a force that has no company',
    example: 'Pirates',
  })
  guest?: string;

  @Field.name({ ...UNLESS_GUEST, about: 'A faction, by name or alias', example: 'Federated Suns' })
  employer?: string;

  @Field.amount({ optional: true, about: "The rulebook's for the size unless given" }) pay?: number;
  @Field.oneOf(SALVAGE_RIGHTS, { optional: true }) salvageRights?: SalvageRights;
  @Field.name(CLAUSES) clauses?: string[];
  @Field.id({ ...FORCE, optional: true, about: 'Signs for this side at once' }) unitIds?: string[];
}

export class ProposalDto implements Proposal {
  @Field.oneOf(MISSION_TYPES, { example: 'open_engagement' }) type!: MissionType;
  @Field.oneOf(SIZES, { example: 'medium' }) size!: Size;
  @Field.tons({ optional: true, example: 200 }) maxTons?: number;
  @Field.day({ optional: true }) playedOn?: string;
  @Field.object(() => TermsDto) attacker!: TermsDto;
  @Field.object(() => TermsDto) defender!: TermsDto;
}

export class SignatureDto implements Signature {
  @Field.oneOf(SIDES) side!: Side;
  @Field.id(FORCE) unitIds!: string[];
  @Field.name({ ...CLAUSES, about: 'Those of the proposal unless given' }) clauses?: string[];
}

export class ConfirmationDto {
  @Field.oneOf(SIDES) side!: Side;
  @Field.int({ min: 1, max: LIMITS.counter, about: 'The version that you read' }) version!: number;
}
