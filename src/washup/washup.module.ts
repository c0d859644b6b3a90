import { Module } from '@nestjs/common';
import { CompanyOptionsController } from './options/company-options.controller';
import { CompanyOptionsService } from './options/company-options.service';
import { OrdersController } from './orders/orders.controller';
import { OrdersService } from './orders/orders.service';
import { WashupController } from './washup.controller';
import { WashupService } from './washup.service';

@Module({
  controllers: [WashupController, CompanyOptionsController, OrdersController],
  providers: [WashupService, CompanyOptionsService, OrdersService],
  exports: [WashupService],
})
export class WashupModule {}
