import { Module } from '@nestjs/common';
import { EventsModule } from '../events/events.module';
import { LeagueWatch } from './league-watch';
import { LiveController } from './live.controller';
import { LiveService } from './live.service';
import { OpenStreams } from './open-streams';

@Module({
  imports: [EventsModule],
  controllers: [LiveController],
  providers: [LiveService, LeagueWatch, OpenStreams],
})
export class LiveModule {}
