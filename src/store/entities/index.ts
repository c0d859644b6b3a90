import { findTableFacts } from '../tables/league-table';
import { BackupNoteEntity } from './backup-note.entity';
import { CompanyEntity } from './company.entity';
import { DealEntity } from './deal.entity';
import { DesignEntity } from './design.entity';
import { EntryEntity } from './entry.entity';
import { EventEntity } from './event.entity';
import { FactionPointsEntity } from './faction-points.entity';
import { FormerAccessEntity } from './former-access.entity';
import { IdempotencyKeyEntity } from './idempotency-key.entity';
import { InvitationEntity } from './invitation.entity';
import { LeagueEntity } from './league.entity';
import { MemberEntity } from './member.entity';
import { MissionEntity } from './mission.entity';
import { PilotEntity } from './pilot.entity';
import { RoundEntity } from './round.entity';
import { RulebookEntity } from './rulebook.entity';
import { ScenarioEntity } from './scenario.entity';
import { SeasonEntity } from './season.entity';
import { ServerSettingEntity } from './server-setting.entity';
import { SignInRequestEntity } from './sign-in-request.entity';
import { TokenEntity } from './token.entity';
import { UnitEntity } from './unit.entity';
import { WashupEntity } from './washup.entity';
import { WebhookEntity } from './webhook.entity';

/** Each table comes after those that it refers to. */
export const ENTITIES = [
  LeagueEntity,
  RulebookEntity,
  SeasonEntity,
  MemberEntity,
  TokenEntity,
  InvitationEntity,
  DesignEntity,
  CompanyEntity,
  FactionPointsEntity,
  UnitEntity,
  PilotEntity,
  RoundEntity,
  MissionEntity,
  WashupEntity,
  DealEntity,
  ScenarioEntity,
  EventEntity,
  EntryEntity,
  IdempotencyKeyEntity,
  ServerSettingEntity,
  SignInRequestEntity,
  FormerAccessEntity,
  BackupNoteEntity,
  WebhookEntity,
];

/** Those that hold a league's rows, in the same order. */
export const LEAGUE_TABLES = ENTITIES.flatMap((table) => findTableFacts(table) ?? []);

export {
  BackupNoteEntity,
  CompanyEntity,
  DealEntity,
  DesignEntity,
  EntryEntity,
  EventEntity,
  FactionPointsEntity,
  FormerAccessEntity,
  IdempotencyKeyEntity,
  InvitationEntity,
  LeagueEntity,
  MemberEntity,
  MissionEntity,
  PilotEntity,
  RoundEntity,
  RulebookEntity,
  ScenarioEntity,
  SeasonEntity,
  ServerSettingEntity,
  SignInRequestEntity,
  TokenEntity,
  UnitEntity,
  WashupEntity,
  WebhookEntity,
};
