import type { League } from '../core/league';
import { type Preset, PRESET_NAMES } from '../core/rulebook';
import { zoneOf } from '../core/time-zone';
import { Field } from '../http/input/field';
import { MemberWithTokenDto } from './members/members.dto';

const NAME = { example: 'Thursday Night Mercenaries' };
const PUBLIC = { about: 'A public league can be read without a token' };
const ZONE = { about: 'It dates games and sheets, and bounds `from` and `to`' };

export class NewLeagueDto {
  @Field.name(NAME) name!: string;
  @Field.name({ example: 'Alex' }) organizerName!: string;
  @Field.flag({ ...PUBLIC, optional: true }) public?: boolean;
  @Field.timeZone({ optional: true, about: `${ZONE.about}; UTC unless given` }) timeZone?: string;

  @Field.oneOf(PRESET_NAMES, {
    optional: true,
    about: 'Its first rulebook; `club` unless given',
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
  @Field.timeZone({ ...ZONE, optional: true }) timeZone?: string;
}

export class LeagueDto {
  @Field.id() id!: string;
  @Field.string(NAME) name!: string;
  @Field.flag(PUBLIC) public!: boolean;
  @Field.timeZone(ZONE) timeZone!: string;
  @Field.flag({ about: 'False while the time zone is UTC only by default' })
  timeZoneChosen!: boolean;
  @Field.int() rulebookVersion!: number;
  @Field.id({ about: 'The current season' }) seasonId!: string;
  @Field.time() createdAt!: string;
}

export class CreatedLeagueDto extends LeagueDto {
  @Field.object(() => MemberWithTokenDto) organizer!: MemberWithTokenDto;
}

export function leagueView(league: League): LeagueDto {
  const { id, name, rulebookVersion, seasonId, createdAt } = league;
  const zone = { timeZone: zoneOf(league), timeZoneChosen: league.timeZone !== null };
  return { id, name, public: league.public, ...zone, rulebookVersion, seasonId, createdAt };
}
