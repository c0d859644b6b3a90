import { Module } from '@nestjs/common';
import { Scorebook } from './scorebook';
import { StandingsController } from './standings.controller';
import { StandingsService } from './standings.service';

@Module({
  controllers: [StandingsController],
  providers: [StandingsService, Scorebook],
  exports: [StandingsService],
})
export class StandingsModule {}
