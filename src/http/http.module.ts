import { type DynamicModule, Module } from '@nestjs/common';
import { APP_FILTER, APP_GUARD, APP_PIPE } from '@nestjs/core';
import { Identities } from './access/identities';
import { RateLimit } from './access/rate-limit';
import { Gate } from './gate.guard';
import { HealthController } from './health.controller';
import { HttpSettings } from './http-settings';
import { InputPipe } from './input/input.pipe';
import { Uploads } from './input/uploads';
import { FROM_QUERY } from './input/validate';
import { OpenAnswers } from './open-answers';
import { ProblemFilter } from './problem.filter';
import { ReadTurns } from './read-turns';
import { WrongMethod } from './wrong-method';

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
        { provide: APP_PIPE, useValue: new InputPipe('param') },
        { provide: APP_PIPE, useValue: new InputPipe('query', [FROM_QUERY]) },
        { provide: APP_PIPE, useValue: new InputPipe('body') },
        WrongMethod,
        Uploads,
        OpenAnswers,
        ReadTurns,
        Identities,
        RateLimit,
      ],
      exports: [HttpSettings, Identities, RateLimit, ReadTurns],
    };
  }
}
