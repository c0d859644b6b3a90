import { Controller, Get, Param } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { Caller } from '../../http/caller.decorator';
import { Endpoint } from '../../http/endpoint.decorator';
import type { Call } from '../../store/call';
import { CompanyEntity } from '../../store/entities';
import { CompanyOptionsDto } from './company-options.dto';
import { CompanyOptionsService } from './company-options.service';

@ApiTags('Companies')
@Controller()
export class CompanyOptionsController {
  constructor(private readonly options: CompanyOptionsService) {}

  @Get('companies/:id/options')
  @Endpoint({
    summary: 'List what a company can do between games',
    about: CompanyEntity,
    description:
      'Each option is judged alone, by the rule of the route that carries it out. A company that has folded or retired has none.',
    access: 'reader',
    returns: CompanyOptionsDto,
  })
  getCompanyOptions(@Caller() call: Call, @Param('id') id: string): Promise<CompanyOptionsDto> {
    return this.options.get(call, id);
  }
}
