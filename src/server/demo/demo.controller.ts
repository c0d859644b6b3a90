import { Controller, Post } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { Caller } from '../../http/caller.decorator';
import { Endpoint } from '../../http/endpoint.decorator';
import { AddedDesignsDto } from '../../leagues/designs/designs.dto';
import { DesignsService } from '../../leagues/designs/designs.service';
import type { Call } from '../../store/call';
import { LeagueEntity } from '../../store/entities';
import { DEMO_DESIGNS } from './demo-designs';

@ApiTags('Catalog')
@Controller()
export class DemoController {
  constructor(private readonly designs: DesignsService) {}

  @Post('leagues/:id/designs/demo')
  @Endpoint({
    summary: "Add the demo's few designs, to try things out",
    about: LeagueEntity,
    description: 'One that the catalog has already is left as it is.',
    access: 'organizer',
    returns: AddedDesignsDto,
  })
  addDemoDesigns(@Caller() call: Call): Promise<AddedDesignsDto> {
    return this.designs.addMissing(call, Object.values(DEMO_DESIGNS));
  }
}
