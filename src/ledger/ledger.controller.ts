import { Controller, Get, Param, Query } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { Caller } from '../http/caller.decorator';
import { Endpoint } from '../http/endpoint.decorator';
import { type Page, pageOf } from '../http/paging';
import { EntryDto } from '../http/receipt.dto';
import type { Call } from '../store/call';
import { LedgerQuery } from './ledger.dto';
import { LedgerService } from './ledger.service';

@ApiTags('Ledger')
@Controller()
export class LedgerController {
  constructor(private readonly ledger: LedgerService) {}

  @Get('companies/:id/ledger')
  @Endpoint({
    summary: "List a company's entries, oldest first",
    access: 'reader',
    returns: pageOf(EntryDto),
  })
  listEntries(
    @Caller() call: Call,
    @Param('id') id: string,
    @Query() query: LedgerQuery,
  ): Promise<Page<EntryDto>> {
    return this.ledger.list(call, id, query);
  }
}
