import { Body, Controller, Get, Param, Post, Query } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import type { RefusalCode } from '../core/refusal-codes';
import { Caller } from '../http/caller.decorator';
import { companyAction } from '../http/company-action';
import { Endpoint } from '../http/endpoint.decorator';
import { type Page, pageOf } from '../http/paging';
import { withReceipt } from '../http/receipt.dto';
import type { Call } from '../store/call';
import { DealEntity, LeagueEntity } from '../store/entities';
import type { WithReceipt } from '../store/receipt';
import { DealDto, DealQuery, OfferDto } from './deals.dto';
import { DealsService } from './deals.service';

const SETTLING: RefusalCode[] = [
  'deal_closed',
  'stage_out_of_order',
  'insufficient_funds',
  'roster_full',
  'balance_limit',
];

@ApiTags('Captives and deals')
@Controller()
export class DealsController {
  constructor(private readonly deals: DealsService) {}

  @Post('leagues/:id/deals')
  @Endpoint({
    summary: 'Offer a ransom or a buy-back',
    about: LeagueEntity,
    description:
      'The offer lapses if the crew or the unit changes. Funds are checked when it settles.',
    creates: true,
    example: {
      kind: 'ransom',
      pilotId: '8d41c7a0-52be-4f36-a9d8-6b7c8d9e0f1a',
      price: 250_000,
      proposedBy: '3f2b8c1e-7a54-4d09-9b6e-0c1d2e3f4a5b',
    },
    ...companyAction(DealDto, [
      'not_captive',
      'given_up',
      'not_salvaged',
      'unit_committed',
      'not_a_party',
    ]),
  })
  proposeDeal(@Caller() call: Call, @Body() offer: OfferDto): Promise<WithReceipt<DealDto>> {
    return this.deals.propose(call, offer);
  }

  @Get('leagues/:id/deals')
  @Endpoint({
    summary: "List a league's deals, oldest first",
    about: LeagueEntity,
    access: 'reader',
    returns: pageOf(DealDto),
  })
  listDeals(@Caller() call: Call, @Query() query: DealQuery): Promise<Page<DealDto>> {
    return this.deals.list(call, query);
  }

  @Get('deals/:id')
  @Endpoint({ summary: 'Read a deal', about: DealEntity, access: 'reader', returns: DealDto })
  getDeal(@Caller() call: Call, @Param('id') id: string): Promise<DealDto> {
    return this.deals.get(call, id);
  }

  @Post('deals/:id/accept')
  @Endpoint({
    summary: 'As the other party, accept an offer',
    about: DealEntity,
    description: 'It settles at once, unless its price is above `deals.approvalAbove`.',
    ...companyAction(DealDto, SETTLING),
  })
  acceptDeal(@Caller() call: Call, @Param('id') id: string): Promise<WithReceipt<DealDto>> {
    return this.deals.accept(call, id);
  }

  @Post('deals/:id/decline')
  @Endpoint({
    summary: 'As the other party, decline an offer',
    about: DealEntity,
    ...companyAction(DealDto, ['deal_closed']),
  })
  declineDeal(@Caller() call: Call, @Param('id') id: string): Promise<WithReceipt<DealDto>> {
    return this.deals.end(call, id, 'declined');
  }

  @Post('deals/:id/withdraw')
  @Endpoint({
    summary: 'As the proposer, withdraw an offer',
    about: DealEntity,
    ...companyAction(DealDto, ['deal_closed']),
  })
  withdrawDeal(@Caller() call: Call, @Param('id') id: string): Promise<WithReceipt<DealDto>> {
    return this.deals.end(call, id, 'withdrawn');
  }

  @Post('deals/:id/approve')
  @Endpoint({
    summary: 'Approve and settle an accepted deal',
    about: DealEntity,
    access: 'organizer',
    returns: withReceipt(DealDto),
    refuses: [...SETTLING, 'deal_state'],
  })
  approveDeal(@Caller() call: Call, @Param('id') id: string): Promise<WithReceipt<DealDto>> {
    return this.deals.approve(call, id);
  }
}
