import { Module } from '@nestjs/common';
import { AuditController } from './audit.controller';
import { AuditService } from './audit.service';
import { HistoryService } from './history.service';

@Module({
  controllers: [AuditController],
  providers: [AuditService, HistoryService],
})
export class AuditModule {}
