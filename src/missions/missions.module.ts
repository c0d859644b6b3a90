import { Module } from '@nestjs/common';
import { FoldingController } from './folding/folding.controller';
import { FoldingService } from './folding/folding.service';
import { ForecastService } from './forecast/forecast.service';
import { MissionsController } from './missions.controller';
import { MissionsService } from './missions.service';
import { MissionOptionsService } from './options/options.service';
import { ReportsController } from './reports/reports.controller';
import { ReportsService } from './reports/reports.service';

@Module({
  controllers: [MissionsController, ReportsController, FoldingController],
  providers: [
    MissionsService,
    MissionOptionsService,
    ReportsService,
    ForecastService,
    FoldingService,
  ],
  exports: [MissionsService, ReportsService],
})
export class MissionsModule {}
