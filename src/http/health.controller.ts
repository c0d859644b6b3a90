import { setTimeout } from 'node:timers/promises';
import { Controller, Get, VERSION_NEUTRAL } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { DataSource } from 'typeorm';
import { Refusal } from '../core/refusal';
import { Endpoint } from './endpoint.decorator';
import { Field } from './input/field';

const TIMEOUT_SECONDS = 4;

class HealthDto {
  @Field.oneOf(['ok']) status!: 'ok';
}

@ApiTags('Server')
@Controller({ version: VERSION_NEUTRAL })
export class HealthController {
  /** Concurrent health checks share one query, since the rate limit does not count them. */
  private probe?: Promise<unknown>;

  constructor(private readonly dataSource: DataSource) {}

  @Get('health')
  @Endpoint({ summary: 'See whether the database answers', access: 'anyone', returns: HealthDto })
  async checkHealth(): Promise<HealthDto> {
    await (this.probe ??= this.ask().finally(() => (this.probe = undefined)));
    return { status: 'ok' };
  }

  private ask(): Promise<unknown> {
    const timeout = setTimeout(TIMEOUT_SECONDS * 1000, null, { ref: false }).then(() => {
      throw new Refusal(
        'database_unavailable',
        `The database has not answered in ${TIMEOUT_SECONDS} s`,
      );
    });
    return Promise.race([this.dataSource.query('SELECT 1'), timeout]);
  }
}
