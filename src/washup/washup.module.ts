import { Module } from '@nestjs/common';
import { CompanyOptionsController } from './options/company-options.controller';
import { CompanyOptionsService } from './options/company-options.service';
import { WashupController } from './washup.controller';
import { WashupService } from './washup.service';

@Module({
  controllers: [WashupController, CompanyOptionsController],
  providers: [WashupService, CompanyOptionsService],
  exports: [WashupService],
})
export class WashupModule {}
