import { Controller, Get, Param, Post, Query, Res } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import type { Response } from 'express';
import { Caller, Upload } from '../http/caller.decorator';
import { sendDownload } from '../http/downloads';
import { Endpoint } from '../http/endpoint.decorator';
import type { UploadedFile } from '../http/input/uploads';
import { companyAction } from '../http/receipt.dto';
import type { Call } from '../store/call';
import { CompanyEntity, LeagueEntity, MissionEntity } from '../store/entities';
import type { WithReceipt } from '../store/receipt';
import { CatalogExportService } from './catalog/catalog-export.service';
import { CatalogImportService } from './catalog/catalog-import.service';
import { ReportDraftDto } from './draft/draft.dto';
import { DraftService } from './draft/draft.service';
import { CatalogImportDto, ImportedRosterDto, RosterExportQuery } from './files.dto';
import { RosterFilesService } from './roster/roster-files.service';

/** Twice MekBay's units.json, the largest catalog there is. */
const CATALOG_BYTES = 64 * 1024 * 1024;

@ApiTags('Files')
@Controller()
export class FilesController {
  constructor(
    private readonly catalog: CatalogImportService,
    private readonly exports: CatalogExportService,
    private readonly rosters: RosterFilesService,
    private readonly drafts: DraftService,
  ) {}

  @Post('leagues/:id/designs/import')
  @Endpoint({
    summary: 'Import a catalog',
    about: LeagueEntity,
    description:
      "MekBay's units.json or CSV, a CSV or xlsx sheet, MegaMek's Units.txt or the Master Unit List's QuickList JSON. Only what differs is changed.",
    access: 'organizer',
    upload: 'file',
    uploadBytes: CATALOG_BYTES,
    returns: CatalogImportDto,
    refuses: ['invalid_file'],
  })
  importCatalog(@Caller() call: Call, @Upload() file: UploadedFile): Promise<CatalogImportDto> {
    return this.catalog.import(call, file);
  }

  @Get('leagues/:id/designs/export')
  @Endpoint({
    summary: 'Download the catalog as a sheet that imports back unchanged',
    about: LeagueEntity,
    access: 'reader',
    returns: {
      'text/csv':
        'chassis,model,type,tons,cost,tech_base\r\nSentry,SNT-04,mech,40,3231527,inner_sphere\r\n',
    },
  })
  async exportCatalog(@Caller() call: Call, @Res() response: Response): Promise<void> {
    await sendDownload(response, await this.exports.export(call));
  }

  @Post('companies/:id/roster/import')
  @Endpoint({
    summary: 'Replace the roster of a company that has not played here',
    about: CompanyEntity,
    description: 'A CSV or xlsx sheet, for which the CSV export is the template, or a .mul list.',
    ...companyAction(ImportedRosterDto, [
      'company_has_played',
      'mission_open',
      'invalid_file',
      'roster_full',
    ]),
    access: 'organizer',
    upload: 'file',
  })
  importRoster(
    @Caller() call: Call,
    @Param('id') id: string,
    @Upload() file: UploadedFile,
  ): Promise<WithReceipt<ImportedRosterDto>> {
    return this.rosters.import(call, id, file);
  }

  @Get('companies/:id/roster/export')
  @Endpoint({
    summary: 'Download the roster, for a spreadsheet or for MegaMek',
    about: CompanyEntity,
    access: 'reader',
    returns: {
      'text/csv': 'chassis,model,pilot,gunnery,piloting\r\nSentry,SNT-04,Ines Okafor,4,4\r\n',
      'application/xml':
        '<unit version="0.50.0"><entity chassis="Sentry" model="SNT-04" type="Biped"/></unit>',
    },
  })
  async exportRoster(
    @Caller() call: Call,
    @Param('id') id: string,
    @Query() query: RosterExportQuery,
    @Res() response: Response,
  ): Promise<void> {
    await sendDownload(response, await this.rosters.export(call, id, query));
  }

  @Post('missions/:id/report/draft')
  @Endpoint({
    summary: 'Draft the battle report from a MegaMek .mul file',
    about: MissionEntity,
    description: 'Stores nothing. Check the draft, add the outcomes, and send it as the report.',
    access: 'player',
    upload: 'file',
    stores: false,
    returns: ReportDraftDto,
    refuses: ['mission_state', 'report_confirmed', 'invalid_file'],
  })
  draftReport(
    @Caller() call: Call,
    @Param('id') id: string,
    @Upload() file: UploadedFile,
  ): Promise<ReportDraftDto> {
    return this.drafts.draft(call, id, file);
  }
}
