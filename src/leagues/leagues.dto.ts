import type { League } from '../core/league';
import { type Preset, PRESET_NAMES } from '../core/rulebook';
import { Field } from '../http/input/field';
import { MemberWithTokenDto } from './members/members.dto';

const NAME = { example: 'Thursday Night Mercenaries' };
const PUBLIC = { about: 'A public league can be read without a token' };

export class NewLeagueDto {
  @Field.name(NAME) name!: string;
  @Field.name({ example: 'Alex' }) organizerName!: string;
  @Field.flag({ ...PUBLIC, optional: true }) public?: boolean;

  @Field.oneOf(PRESET_NAMES, {
    optional: true,
    about: 'Its first rulebook; `basic` unless given',
    example: 'club',
  })
  preset?: Preset;

  @Field.int({
    optional: true,
    min: 0,
    max: 9999,
    about: "Its era, as the rulebook's `market.maxYear`",
    example: 3085,
  })
  maxYear?: number;
}

export class LeagueChangeDto {
  @Field.name({ ...NAME, optional: true }) name?: string;
  @Field.flag({ ...PUBLIC, optional: true }) public?: boolean;
}

export class LeagueDto {
  @Field.id() id!: string;
  @Field.string(NAME) name!: string;
  @Field.flag(PUBLIC) public!: boolean;
  @Field.int() rulebookVersion!: number;
  @Field.time() createdAt!: string;
}

export class CreatedLeagueDto extends LeagueDto {
  @Field.object(() => MemberWithTokenDto) organizer!: MemberWithTokenDto;
}

export function leagueView(league: League): LeagueDto {
  const { id, name, rulebookVersion, createdAt } = league;
  return { id, name, public: league.public, rulebookVersion, createdAt };
}
