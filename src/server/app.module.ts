import { type DynamicModule, Module } from '@nestjs/common';
import type { DataSource } from 'typeorm';
import { AuditModule } from '../audit/audit.module';
import { BackupModule } from '../backup/backup.module';
import { CaptivesModule } from '../captives/captives.module';
import { CompaniesModule } from '../companies/companies.module';
import { CorrectionsModule } from '../corrections/corrections.module';
import { DealsModule } from '../deals/deals.module';
import { DemoModule } from '../demo/demo.module';
import { DesignsModule } from '../designs/designs.module';
import { EventsModule } from '../events/events.module';
import { FactionPointsModule } from '../faction-points/faction-points.module';
import { FilesModule } from '../files/files.module';
import type { HttpSettings } from '../http/http-settings';
import { HttpModule } from '../http/http.module';
import { LeaguesModule } from '../leagues/leagues.module';
import { LedgerModule } from '../ledger/ledger.module';
import { LiveModule } from '../live/live.module';
import { MembersModule } from '../members/members.module';
import { MissionsModule } from '../missions/missions.module';
import { PagesModule } from '../pages/pages.module';
import { PilotsModule } from '../pilots/pilots.module';
import { RulebookModule } from '../rulebook/rulebook.module';
import { StandingsModule } from '../standings/standings.module';
import { StoreModule } from '../store/store.module';
import { TableModule } from '../table/table.module';
import { UnitsModule } from '../units/units.module';
import { WaitingModule } from '../waiting/waiting.module';
import { WashupModule } from '../washup/washup.module';

/** The order here is the order of the docs page. */
@Module({
  imports: [
    LeaguesModule,
    WaitingModule,
    MembersModule,
    RulebookModule,
    DesignsModule,
    CompaniesModule,
    FactionPointsModule,
    UnitsModule,
    PilotsModule,
    MissionsModule,
    WashupModule,
    CaptivesModule,
    DealsModule,
    LedgerModule,
    EventsModule,
    FilesModule,
    CorrectionsModule,
    AuditModule,
    StandingsModule,
    BackupModule,
    TableModule,
    LiveModule,
    PagesModule,
    DemoModule,
  ],
})
export class AppModule {
  static using(dataSource: DataSource, settings: HttpSettings): DynamicModule {
    return {
      module: AppModule,
      imports: [StoreModule.using(dataSource), HttpModule.using(settings)],
    };
  }
}
