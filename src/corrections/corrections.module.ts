import { Module } from '@nestjs/common';
import { AdjustService } from './adjust.service';
import { AmendService } from './amend.service';
import { CorrectionsController } from './corrections.controller';
import { UndoService } from './undo.service';

@Module({
  controllers: [CorrectionsController],
  providers: [UndoService, AmendService, AdjustService],
})
export class CorrectionsModule {}
