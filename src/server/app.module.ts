import { type DynamicModule, Module } from '@nestjs/common';
import type { DataSource } from 'typeorm';
import { CompaniesModule } from '../companies/companies.module';
import { PilotsModule } from '../companies/pilots/pilots.module';
import { UnitsModule } from '../companies/units/units.module';
import { CorrectionsModule } from '../corrections/corrections.module';
import { DealsModule } from '../deals/deals.module';
import { BackupSettings } from '../files/backup/backup-settings';
import { BackupModule } from '../files/backup/backup.module';
import { FilesModule } from '../files/files.module';
import type { HttpSettings } from '../http/http-settings';
import { HttpModule } from '../http/http.module';
import { DesignsModule } from '../leagues/designs/designs.module';
import { InvitationsModule } from '../leagues/invitations/invitations.module';
import { LeaguesModule } from '../leagues/leagues.module';
import { MembersModule } from '../leagues/members/members.module';
import { RulebookModule } from '../leagues/rulebook/rulebook.module';
import { SignInModule } from '../leagues/sign-in/sign-in.module';
import { MissionsModule } from '../missions/missions.module';
import { PagesModule } from '../pages/pages.module';
import { PlaytestModule } from '../playtest/playtest.module';
import { AuditModule } from '../records/audit/audit.module';
import { EventsModule } from '../records/events/events.module';
import { LedgerModule } from '../records/ledger/ledger.module';
import { LiveModule } from '../records/live/live.module';
import { CaptivesModule } from '../salvage/captives/captives.module';
import { RoundsModule } from '../seasons/rounds/rounds.module';
import { SeasonsModule } from '../seasons/seasons.module';
import { StandingsModule } from '../seasons/standings/standings.module';
import { WaitingModule } from '../seasons/waiting/waiting.module';
import { StoreModule } from '../store/store.module';
import { TabletopModule } from '../tabletop/tabletop.module';
import { WashupModule } from '../washup/washup.module';
import { WebhookSettings } from '../webhooks/webhook-settings';
import { WebhooksModule } from '../webhooks/webhooks.module';
import { AddressesController } from './addresses/addresses.controller';
import { DemoModule } from './demo/demo.module';
import { WebAppModule } from './web-app';

/** The order here is the order of the docs page. */
@Module({
  imports: [
    LeaguesModule,
    WaitingModule,
    MembersModule,
    InvitationsModule,
    SignInModule,
    RulebookModule,
    PlaytestModule,
    DesignsModule,
    CompaniesModule,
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
    SeasonsModule,
    RoundsModule,
    BackupModule,
    TabletopModule,
    LiveModule,
    WebhooksModule,
    PagesModule,
    WebAppModule,
    DemoModule,
  ],
  controllers: [AddressesController],
})
export class AppModule {
  static using(
    dataSource: DataSource,
    settings: HttpSettings & BackupSettings & WebhookSettings,
  ): DynamicModule {
    return {
      module: AppModule,
      imports: [StoreModule.using(dataSource), HttpModule.using(settings)],
      global: true,
      providers: [
        { provide: BackupSettings, useValue: settings },
        { provide: WebhookSettings, useValue: settings },
      ],
      exports: [BackupSettings, WebhookSettings],
    };
  }
}
