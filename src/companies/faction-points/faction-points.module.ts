import { Module } from '@nestjs/common';
import { FactionPointsController } from './faction-points.controller';
import { FactionPointsService } from './faction-points.service';

@Module({
  controllers: [FactionPointsController],
  providers: [FactionPointsService],
})
export class FactionPointsModule {}
