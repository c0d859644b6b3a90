import { Module } from '@nestjs/common';
import { FoldingController } from './folding/folding.controller';
import { FoldingService } from './folding/folding.service';
import { MissionsController } from './missions.controller';
import { MissionsService } from './missions.service';
import { ReportsService } from './reports.service';

@Module({
  controllers: [MissionsController, FoldingController],
  providers: [MissionsService, ReportsService, FoldingService],
  exports: [MissionsService, ReportsService],
})
export class MissionsModule {}
