import { Module } from '@nestjs/common';
import { CompaniesModule } from '../../companies/companies.module';
import { DesignsModule } from '../../leagues/designs/designs.module';
import { LeaguesModule } from '../../leagues/leagues.module';
import { MembersModule } from '../../leagues/members/members.module';
import { MissionsModule } from '../../missions/missions.module';
import { UnitsModule } from '../../companies/units/units.module';
import { WashupModule } from '../../washup/washup.module';
import { DemoController } from './demo.controller';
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
  controllers: [DemoController],
  providers: [DemoService],
})
export class DemoModule {}
