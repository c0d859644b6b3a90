import { Body, Controller, Param, Post } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { RosterDto } from '../../companies/companies.dto';
import { ORDER_REFUSALS } from '../../companies/refusals';
import { Caller } from '../../http/caller.decorator';
import { SOME_ID } from '../../http/common.dto';
import { Endpoint } from '../../http/endpoint.decorator';
import { rosterAction } from '../../http/receipt.dto';
import type { Call } from '../../store/call';
import { CompanyEntity } from '../../store/entities';
import type { WithReceipt } from '../../store/receipt';
import { OrdersDto } from '../choices.dto';
import { OrdersService } from './orders.service';

@ApiTags('Companies')
@Controller()
export class OrdersController {
  constructor(private readonly orders: OrdersService) {}

  @Post('companies/:id/orders')
  @Endpoint({
    summary: 'Make several changes to a roster, all or none',
    about: CompanyEntity,
    description:
      "They follow the wash-up's rules, in its order: repair, sell, buy, upgrade, train, recruit, assign. " +
      'They are one event, so one undo takes them all back.',
    example: { sell: [SOME_ID], buy: [{ designId: SOME_ID, externalId: 'roster-7' }] },
    ...rosterAction(RosterDto, ORDER_REFUSALS),
  })
  placeOrders(
    @Caller() call: Call,
    @Param('id') id: string,
    @Body() orders: OrdersDto,
  ): Promise<WithReceipt<RosterDto>> {
    return this.orders.place(call, id, orders);
  }
}
