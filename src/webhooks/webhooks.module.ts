import { Module } from '@nestjs/common';
import { RoundsModule } from '../seasons/rounds/rounds.module';
import { Courier } from './delivery/courier';
import { Dispatcher } from './delivery/dispatcher';
import { Sender } from './delivery/sender';
import { Composer } from './formats/composer';
import { TestLimiter } from './test-limiter';
import { WebhooksController } from './webhooks.controller';
import { WebhooksService } from './webhooks.service';

@Module({
  imports: [RoundsModule],
  controllers: [WebhooksController],
  providers: [WebhooksService, TestLimiter, Dispatcher, Courier, Composer, Sender],
})
export class WebhooksModule {}
