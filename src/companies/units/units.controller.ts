import { Body, Controller, Get, Param, Patch, Post, Query } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { Caller } from '../../http/caller.decorator';
import { SOME_ID } from '../../http/common.dto';
import { Endpoint } from '../../http/endpoint.decorator';
import { type Page, pageOf } from '../../http/paging';
import { rosterAction } from '../../http/receipt.dto';
import type { Call } from '../../store/call';
import { CompanyEntity, UnitEntity } from '../../store/entities';
import type { WithReceipt } from '../../store/receipt';
import { RelabelDto } from '../companies.dto';
import { PURCHASE_REFUSALS, REPAIR_REFUSALS, SALE_REFUSALS, UPGRADE_REFUSALS } from '../refusals';
import {
  BasketDto,
  BasketQuoteDto,
  NewModelDto,
  PurchaseDto,
  RepairDto,
  UnitDto,
  UnitQuery,
} from './units.dto';
import { UnitsService } from './units.service';

@ApiTags('Units')
@Controller()
export class UnitsController {
  constructor(private readonly units: UnitsService) {}

  @Post('companies/:id/units')
  @Endpoint({
    summary: 'Buy a unit',
    about: CompanyEntity,
    creates: true,
    ...rosterAction(UnitDto, PURCHASE_REFUSALS),
  })
  buyUnit(
    @Caller() call: Call,
    @Param('id') id: string,
    @Body() purchase: PurchaseDto,
  ): Promise<WithReceipt<UnitDto>> {
    return this.units.buy(call, id, purchase);
  }

  @Post('companies/:id/quote')
  @Endpoint({
    summary: 'Price several purchases, though the company may not afford them',
    about: CompanyEntity,
    description: 'It buys nothing. Send the same body as orders to buy them.',
    example: { buy: [{ designId: SOME_ID }] },
    access: 'player',
    scope: 'roster',
    stores: false,
    dryRun: false,
    returns: BasketQuoteDto,
    refuses: ['company_folded', ...PURCHASE_REFUSALS],
  })
  quoteBasket(
    @Caller() call: Call,
    @Param('id') id: string,
    @Body() { buy }: BasketDto,
  ): Promise<BasketQuoteDto> {
    return this.units.quote(call, id, buy);
  }

  @Get('companies/:id/units')
  @Endpoint({
    summary: "List a company's units",
    about: CompanyEntity,
    access: 'reader',
    returns: pageOf(UnitDto),
  })
  listUnits(
    @Caller() call: Call,
    @Param('id') id: string,
    @Query() query: UnitQuery,
  ): Promise<Page<UnitDto>> {
    return this.units.list(call, id, query);
  }

  @Get('units/:id')
  @Endpoint({
    summary: 'Read a unit, on a roster or not',
    about: UnitEntity,
    access: 'reader',
    returns: UnitDto,
  })
  getUnit(@Caller() call: Call, @Param('id') id: string): Promise<UnitDto> {
    return this.units.get(call, id);
  }

  @Patch('units/:id')
  @Endpoint({
    summary: 'Rename a unit, or change its notes or `externalId`',
    example: { name: 'Old Faithful' },
    about: UnitEntity,
    ...rosterAction(UnitDto, ['not_on_roster', 'id_taken']),
  })
  renameUnit(
    @Caller() call: Call,
    @Param('id') id: string,
    @Body() change: RelabelDto,
  ): Promise<WithReceipt<UnitDto>> {
    return this.units.relabel(call, id, change);
  }

  @Post('units/:id/repair')
  @Endpoint({
    summary: 'Repair a unit, or replace troopers',
    about: UnitEntity,
    ...rosterAction(UnitDto, REPAIR_REFUSALS),
  })
  repairUnit(
    @Caller() call: Call,
    @Param('id') id: string,
    @Body() { troopers }: RepairDto,
  ): Promise<WithReceipt<UnitDto>> {
    return this.units.repair(call, id, troopers);
  }

  @Post('units/:id/sell')
  @Endpoint({
    summary: 'Sell a unit for its sale value',
    about: UnitEntity,
    ...rosterAction(UnitDto, SALE_REFUSALS),
  })
  sellUnit(@Caller() call: Call, @Param('id') id: string): Promise<WithReceipt<UnitDto>> {
    return this.units.sell(call, id);
  }

  @Post('units/:id/upgrade')
  @Endpoint({
    summary: 'Upgrade a mech to another model',
    about: UnitEntity,
    ...rosterAction(UnitDto, UPGRADE_REFUSALS),
  })
  upgradeUnit(
    @Caller() call: Call,
    @Param('id') id: string,
    @Body() { designId }: NewModelDto,
  ): Promise<WithReceipt<UnitDto>> {
    return this.units.upgrade(call, id, designId);
  }
}
