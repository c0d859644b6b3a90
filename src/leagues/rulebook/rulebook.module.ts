import { Module } from '@nestjs/common';
import { RulebookController } from './rulebook.controller';
import { RulebookService } from './rulebook.service';

@Module({
  controllers: [RulebookController],
  providers: [RulebookService],
})
export class RulebookModule {}
