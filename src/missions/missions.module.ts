import { Module } from '@nestjs/common';
import { MissionsController } from './missions.controller';
import { MissionsService } from './missions.service';
import { ReportsService } from './reports.service';

@Module({
  controllers: [MissionsController],
  providers: [MissionsService, ReportsService],
  exports: [MissionsService, ReportsService],
})
export class MissionsModule {}
