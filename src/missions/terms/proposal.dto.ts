import { LIMITS } from '../../core/limits';
import {
  MISSION_TYPES,
  type MissionType,
  SALVAGE_RIGHTS,
  type SalvageRights,
  type Side,
  SIDES,
  type Size,
  SIZES,
} from '../../core/mission';
import type { Fields } from '../../core/records';
import { Field } from '../../http/input/field';
import type { Proposal, SideTerms, Terms } from './proposal.rules';
import type { Signature } from './signing.rules';
import type { TermsChange } from './terms.rules';

const FORCE = { list: { min: 1, unique: true } } as const;
const CLAUSES = { optional: true, list: { unique: true }, example: ['half_salvage'] } as const;
const UNLESS_GUEST = { requiredIf: ({ guest }: Fields) => guest === undefined };
const ALLIES = { optional: true, list: { max: LIMITS.allies } };
const GUEST = {
  optional: true,
  about: 'The name of a force that has no company',
  example: 'Pirates',
};
const EMPLOYER = { optional: true, example: 'Federated Suns' };
const BATTLE_VALUE = { optional: true, min: 1, max: LIMITS.points, example: 6000 };
export const MAX_TONS = {
  optional: true,
  about: "For each side. With neither limit given, the rulebook's `missions.defaultTons`, if any",
  example: 200,
};
export const SIGNER = {
  optional: true,
  about: "The caller's company on that side, or else the lead, unless given",
};

class RightsAndForceDto {
  @Field.oneOf(SALVAGE_RIGHTS, { optional: true }) salvageRights?: SalvageRights;
  @Field.name(CLAUSES) clauses?: string[];
  @Field.id({ ...FORCE, optional: true, about: 'Signs for this company at once' })
  unitIds?: string[];
}

class ContractTermsDto extends RightsAndForceDto implements Terms {
  @Field.amount({
    optional: true,
    about: "The rulebook's for the size, shared with allies, unless given",
  })
  pay?: number;
  @Field.name({
    ...EMPLOYER,
    about: 'A faction, by name or alias. If left open, the signature names it',
  })
  employer?: string;
}

class AllyTermsDto extends ContractTermsDto {
  @Field.id() companyId!: string;
}

export class TermsDto extends ContractTermsDto implements SideTerms {
  @Field.id({ ...UNLESS_GUEST, about: 'Required unless the side is a guest' }) companyId?: string;
  @Field.name(GUEST) guest?: string;
  @Field.object(() => AllyTermsDto, ALLIES) allies?: AllyTermsDto[];
}

export class ProposalDto implements Proposal {
  @Field.oneOf(MISSION_TYPES, { example: 'open_engagement' }) type!: MissionType;
  @Field.oneOf(SIZES, { example: 'medium' }) size!: Size;
  @Field.tons(MAX_TONS) maxTons?: number;
  @Field.int({
    ...BATTLE_VALUE,
    about:
      "For each side; adjusted for skills if the rulebook's `missions.battleValueBySkill` is set",
  })
  maxBattleValue?: number;
  @Field.day({ optional: true, about: 'The day of the first report unless given' })
  playedOn?: string;
  @Field.briefing({ optional: true }) briefing?: string;
  @Field.object(() => TermsDto) attacker!: TermsDto;
  @Field.object(() => TermsDto) defender!: TermsDto;
}

class ContractChangeDto extends RightsAndForceDto implements Terms {
  @Field.amount({
    optional: true,
    nullable: true,
    about: "Null goes back to the rulebook's for the size",
  })
  pay?: number | null;
  @Field.name({ ...EMPLOYER, nullable: true, about: 'Null leaves it open for the signature' })
  employer?: string | null;
}

class AllyChangeDto extends ContractChangeDto {
  @Field.id() companyId!: string;
}

class SideChangeDto extends ContractChangeDto implements SideTerms {
  @Field.id({ optional: true, about: 'Another company to lead the side' }) companyId?: string;
  @Field.name(GUEST) guest?: string;
  @Field.object(() => AllyChangeDto, {
    ...ALLIES,
    about: "All the side's allies; each keeps the terms that it is not given",
  })
  allies?: AllyChangeDto[];
}

const CLEARS = { optional: true, nullable: true, about: 'Null clears it' };

const SEEN = {
  optional: true,
  min: 1,
  max: LIMITS.counter,
  about:
    'The version that you read. A signature needs it once another player has changed the terms',
};

export class TermsChangeDto implements TermsChange {
  @Field.int(SEEN) termsVersion?: number;
  @Field.oneOf(MISSION_TYPES, { optional: true }) type?: MissionType;
  @Field.oneOf(SIZES, { optional: true }) size?: Size;
  @Field.tons({ ...CLEARS, about: "Null goes back to the size's default, if any", example: 200 })
  maxTons?: number | null;
  @Field.int({ ...BATTLE_VALUE, ...CLEARS }) maxBattleValue?: number | null;
  @Field.day(CLEARS) playedOn?: string | null;
  @Field.briefing({ optional: true, about: 'Empty text clears it' }) briefing?: string;
  @Field.object(() => SideChangeDto, { optional: true }) attacker?: SideChangeDto;
  @Field.object(() => SideChangeDto, { optional: true }) defender?: SideChangeDto;
}

export class SignatureDto implements Signature {
  @Field.oneOf(SIDES) side!: Side;
  @Field.id(SIGNER) companyId?: string;
  @Field.int(SEEN) termsVersion?: number;
  @Field.id(FORCE) unitIds!: string[];
  @Field.name({ ...CLAUSES, about: 'Those of the proposal unless given' }) clauses?: string[];
  @Field.name({ ...EMPLOYER, about: 'Required where the proposal left it open' }) employer?: string;
}

export class SignerDto {
  @Field.id({ optional: true, about: "The caller's company in the game unless given" })
  companyId?: string;
}
