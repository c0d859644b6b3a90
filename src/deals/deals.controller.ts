import { Body, Controller, Get, Param, Post, Query } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import type { RefusalCode } from '../core/refusal-codes';
import { Caller } from '../http/caller.decorator';
import { OTHER_ID, SOME_ID } from '../http/common.dto';
import { Endpoint } from '../http/endpoint.decorator';
import { type Page, pageOf } from '../http/paging';
import { companyAction, withReceipt } from '../http/receipt.dto';
import type { Call } from '../store/call';
import { DealEntity, LeagueEntity } from '../store/entities';
import type { WithReceipt } from '../store/receipt';
import { DealQuery, NamedDealDto, OfferDto } from './deals.dto';
import { DealsService } from './deals.service';

const THEIRS = 'c7e09a52-1b3d-4e68-8f20-5a6b7c8d9e0f';

const TRADING: RefusalCode[] = ['trades_off', 'tech_banned', 'design_unavailable'];

const SETTLING: RefusalCode[] = [
  ...TRADING,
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
    summary: 'Offer a ransom, a buy-back, a sale or a payment',
    about: LeagueEntity,
    description:
      'The offer lapses if the crew or the unit changes. Funds are checked when it settles.',
    creates: true,
    examples: {
      'A ransom': { kind: 'ransom', pilotId: OTHER_ID, price: 250_000, proposedBy: SOME_ID },
      'A buy-back': { kind: 'buy_back', unitId: OTHER_ID, price: 1_500_000, proposedBy: SOME_ID },
      'A sale': {
        kind: 'sale',
        unitId: OTHER_ID,
        buyerId: THEIRS,
        price: 2_000_000,
        proposedBy: SOME_ID,
      },
      'A payment': {
        kind: 'payment',
        payerId: SOME_ID,
        payeeId: THEIRS,
        price: 500_000,
        note: 'A loan until March',
        proposedBy: SOME_ID,
      },
    },
    ...companyAction(NamedDealDto, [
      'not_captive',
      'given_up',
      'not_salvaged',
      'unit_committed',
      'not_a_party',
      'not_on_roster',
      ...TRADING,
    ]),
  })
  proposeDeal(@Caller() call: Call, @Body() offer: OfferDto): Promise<WithReceipt<NamedDealDto>> {
    return this.deals.propose(call, offer);
  }

  @Get('leagues/:id/deals')
  @Endpoint({
    summary: "List a league's deals",
    about: LeagueEntity,
    access: 'reader',
    returns: pageOf(NamedDealDto),
  })
  listDeals(@Caller() call: Call, @Query() query: DealQuery): Promise<Page<NamedDealDto>> {
    return this.deals.list(call, query);
  }

  @Get('deals/:id')
  @Endpoint({ summary: 'Read a deal', about: DealEntity, access: 'reader', returns: NamedDealDto })
  getDeal(@Caller() call: Call, @Param('id') id: string): Promise<NamedDealDto> {
    return this.deals.get(call, id);
  }

  @Post('deals/:id/accept')
  @Endpoint({
    summary: 'As the other party, accept an offer',
    about: DealEntity,
    description:
      'It settles at once, unless its price, with the smaller ones that its payer has paid its payee over the ' +
      'same game, is above `deals.approvalAbove`, or it is a sale or a payment and `deals.trades` is `approved`.',
    ...companyAction(NamedDealDto, SETTLING),
  })
  acceptDeal(@Caller() call: Call, @Param('id') id: string): Promise<WithReceipt<NamedDealDto>> {
    return this.deals.accept(call, id);
  }

  @Post('deals/:id/decline')
  @Endpoint({
    summary: 'As the other party, decline an offer',
    about: DealEntity,
    ...companyAction(NamedDealDto, ['deal_closed']),
  })
  declineDeal(@Caller() call: Call, @Param('id') id: string): Promise<WithReceipt<NamedDealDto>> {
    return this.deals.end(call, id, 'declined');
  }

  @Post('deals/:id/withdraw')
  @Endpoint({
    summary: 'As the proposer, withdraw an offer',
    about: DealEntity,
    ...companyAction(NamedDealDto, ['deal_closed']),
  })
  withdrawDeal(@Caller() call: Call, @Param('id') id: string): Promise<WithReceipt<NamedDealDto>> {
    return this.deals.end(call, id, 'withdrawn');
  }

  @Post('deals/:id/approve')
  @Endpoint({
    summary: 'Approve and settle an accepted deal',
    about: DealEntity,
    access: 'organizer',
    returns: withReceipt(NamedDealDto),
    refuses: [...SETTLING, 'deal_state'],
  })
  approveDeal(@Caller() call: Call, @Param('id') id: string): Promise<WithReceipt<NamedDealDto>> {
    return this.deals.approve(call, id);
  }
}
