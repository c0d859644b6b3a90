import { Module } from '@nestjs/common';
import { PlaytestController } from './playtest.controller';
import { PlaytestService } from './playtest.service';

@Module({
  controllers: [PlaytestController],
  providers: [PlaytestService],
})
export class PlaytestModule {}
