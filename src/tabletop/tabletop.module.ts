import { Module } from '@nestjs/common';
import { RulingsController } from './rulings/rulings.controller';
import { ScenariosController } from './scenarios/scenarios.controller';
import { ScenariosService } from './scenarios/scenarios.service';

@Module({ controllers: [RulingsController, ScenariosController], providers: [ScenariosService] })
export class TabletopModule {}
