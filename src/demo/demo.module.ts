import { Module } from '@nestjs/common';
import { CompaniesModule } from '../companies/companies.module';
import { DesignsModule } from '../designs/designs.module';
import { LeaguesModule } from '../leagues/leagues.module';
import { MembersModule } from '../members/members.module';
import { MissionsModule } from '../missions/missions.module';
import { UnitsModule } from '../units/units.module';
import { WashupModule } from '../washup/washup.module';
import { DemoService } from './demo.service';

@Module({
  imports: [
    LeaguesModule,
    MembersModule,
    DesignsModule,
    CompaniesModule,
    UnitsModule,
    MissionsModule,
    WashupModule,
  ],
  providers: [DemoService],
})
export class DemoModule {}
