import { Module } from '@nestjs/common';
import { AdjustService } from './adjust/adjust.service';
import { AmendService } from './amend/amend.service';
import { CorrectionsController } from './corrections.controller';
import { RewindService } from './rewind/rewind.service';
import { UndoService } from './undo/undo.service';

@Module({
  controllers: [CorrectionsController],
  providers: [UndoService, RewindService, AmendService, AdjustService],
})
export class CorrectionsModule {}
