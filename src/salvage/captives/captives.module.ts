import { Module } from '@nestjs/common';
import { CaptivesController } from './captives.controller';
import { CaptivesService } from './captives.service';

@Module({
  controllers: [CaptivesController],
  providers: [CaptivesService],
})
export class CaptivesModule {}
