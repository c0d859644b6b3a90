import { CompanyEntity } from './company.entity';
import { DealEntity } from './deal.entity';
import { DesignEntity } from './design.entity';
import { EntryEntity } from './entry.entity';
import { EventEntity } from './event.entity';
import { FactionPointsEntity } from './faction-points.entity';
import { IdempotencyKeyEntity } from './idempotency-key.entity';
import { LeagueEntity } from './league.entity';
import { MemberEntity } from './member.entity';
import { MissionEntity } from './mission.entity';
import { PilotEntity } from './pilot.entity';
import { RulebookEntity } from './rulebook.entity';
import { ScenarioEntity } from './scenario.entity';
import { ServerSettingEntity } from './server-setting.entity';
import { UnitEntity } from './unit.entity';
import { WashupEntity } from './washup.entity';

/** Each table comes after those that it refers to. */
export const ENTITIES = [
  LeagueEntity,
  RulebookEntity,
  MemberEntity,
  DesignEntity,
  CompanyEntity,
  FactionPointsEntity,
  UnitEntity,
  PilotEntity,
  MissionEntity,
  WashupEntity,
  DealEntity,
  ScenarioEntity,
  EventEntity,
  EntryEntity,
  IdempotencyKeyEntity,
  ServerSettingEntity,
];

export {
  CompanyEntity,
  DealEntity,
  DesignEntity,
  EntryEntity,
  EventEntity,
  FactionPointsEntity,
  IdempotencyKeyEntity,
  LeagueEntity,
  MemberEntity,
  MissionEntity,
  PilotEntity,
  RulebookEntity,
  ScenarioEntity,
  ServerSettingEntity,
  UnitEntity,
  WashupEntity,
};
