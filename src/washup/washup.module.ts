import { Module } from '@nestjs/common';
import { WashupController } from './washup.controller';
import { WashupService } from './washup.service';

@Module({ controllers: [WashupController], providers: [WashupService], exports: [WashupService] })
export class WashupModule {}
