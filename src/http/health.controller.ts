import { Controller, Get, VERSION_NEUTRAL } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { DataSource } from 'typeorm';
import { Endpoint } from './endpoint.decorator';
import { Field } from './input/field';

class HealthDto {
  @Field.oneOf(['ok']) status!: 'ok';
}

@ApiTags('Server')
@Controller({ version: VERSION_NEUTRAL })
export class HealthController {
  constructor(private readonly dataSource: DataSource) {}

  @Get('health')
  @Endpoint({ summary: 'See whether the database answers', access: 'anyone', returns: HealthDto })
  async checkHealth(): Promise<HealthDto> {
    await this.dataSource.query('SELECT 1');
    return { status: 'ok' };
  }
}
