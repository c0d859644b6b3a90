import { type DynamicModule, Module } from '@nestjs/common';
import { APP_FILTER, APP_GUARD } from '@nestjs/core';
import { Identities } from './access/identities';
import { RateLimit } from './access/rate-limit';
import { Gate } from './gate.guard';
import { HealthController } from './health.controller';
import { HttpSettings } from './http-settings';
import { ProblemFilter } from './problem.filter';

@Module({})
export class HttpModule {
  static using(settings: HttpSettings): DynamicModule {
    return {
      module: HttpModule,
      global: true,
      controllers: [HealthController],
      providers: [
        { provide: HttpSettings, useValue: settings },
        { provide: APP_GUARD, useClass: Gate },
        { provide: APP_FILTER, useClass: ProblemFilter },
        Identities,
        RateLimit,
      ],
      exports: [HttpSettings, Identities, RateLimit],
    };
  }
}
