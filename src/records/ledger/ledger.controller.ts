import { Controller, Get, Param, Query, Res } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import type { Response } from 'express';
import { Caller } from '../../http/caller.decorator';
import { sendDownload } from '../../http/downloads';
import { Endpoint } from '../../http/endpoint.decorator';
import { OrderedPageQuery, type Page, pageOf } from '../../http/paging';
import { EntryDto } from '../../http/receipt.dto';
import type { Call } from '../../store/call';
import { CompanyEntity } from '../../store/entities';
import { JSON_LINES } from './json-lines';
import {
  CorrectedEntryDto,
  ExportQuery,
  LedgerQuery,
  StatementDto,
  StatementQuery,
  TreasuryHistoryDto,
  VerdictDto,
  VerifyQuery,
} from './ledger.dto';
import { LedgerService } from './ledger.service';

@ApiTags('Ledger')
@Controller()
export class LedgerController {
  constructor(private readonly ledger: LedgerService) {}

  @Get('companies/:id/ledger')
  @Endpoint({
    summary: "List a company's entries",
    about: CompanyEntity,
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

  @Get('companies/:id/ledger/corrected')
  @Endpoint({
    summary: "List a company's entries that have since been corrected or reversed",
    about: CompanyEntity,
    access: 'reader',
    returns: pageOf(CorrectedEntryDto),
  })
  listCorrectedEntries(
    @Caller() call: Call,
    @Param('id') id: string,
    @Query() page: OrderedPageQuery,
  ): Promise<Page<CorrectedEntryDto>> {
    return this.ledger.corrected(call, id, page);
  }

  @Get('companies/:id/ledger/verify')
  @Endpoint({
    summary: "Prove a company's ledger",
    about: CompanyEntity,
    description:
      'Walks the hash chain, and checks it against the treasury, faction points and skill points. ' +
      'A ledger that fails is still a 200, with `ok: false`.',
    access: 'reader',
    returns: VerdictDto,
  })
  verifyLedger(
    @Caller() call: Call,
    @Param('id') id: string,
    @Query() { head }: VerifyQuery,
  ): Promise<VerdictDto> {
    return this.ledger.verify(call, id, head);
  }

  @Get('companies/:id/ledger/export')
  @Endpoint({
    summary: "Download a company's ledger",
    about: CompanyEntity,
    description:
      '`csv` is for a spreadsheet, `hledger` a journal of the c-bills, and `jsonl` every entry ' +
      'with its hashed fields, which `paymaster verify FILE` checks offline.',
    access: 'reader',
    returns: {
      'text/csv': 'Date,Category,Description,Amount,Running total,...',
      'text/plain': '2026-03-14 (1) Founding funds\n    assets:treasury  30000000 CB = 30000000 CB',
      [JSON_LINES]: '{"hashVersion":1,"companyId":"...","seq":1,...}',
    },
  })
  async exportLedger(
    @Caller() call: Call,
    @Param('id') id: string,
    @Query() query: ExportQuery,
    @Res() response: Response,
  ): Promise<void> {
    await sendDownload(response, await this.ledger.export(call, id, query));
  }

  @Get('companies/:id/statement')
  @Endpoint({
    summary: "Sum a company's c-bills by category, for a period, game, round or season",
    about: CompanyEntity,
    access: 'reader',
    returns: StatementDto,
  })
  getStatement(
    @Caller() call: Call,
    @Param('id') id: string,
    @Query() query: StatementQuery,
  ): Promise<StatementDto> {
    return this.ledger.statement(call, id, query);
  }

  @Get('companies/:id/treasury')
  @Endpoint({
    summary: "Follow a company's treasury from game to game",
    about: CompanyEntity,
    description: 'A correction counts with the game that it corrects.',
    access: 'reader',
    returns: TreasuryHistoryDto,
  })
  getTreasuryHistory(@Caller() call: Call, @Param('id') id: string): Promise<TreasuryHistoryDto> {
    return this.ledger.treasuryHistory(call, id);
  }
}
