import { Module } from '@nestjs/common';
import { CatalogExportService } from './catalog/catalog-export.service';
import { CatalogImportService } from './catalog/catalog-import.service';
import { DraftService } from './draft/draft.service';
import { FilesController } from './files.controller';
import { ReadingTurns } from './reading/reading-turns';
import { RosterFilesService } from './roster/roster-files.service';

@Module({
  controllers: [FilesController],
  providers: [
    CatalogImportService,
    CatalogExportService,
    RosterFilesService,
    DraftService,
    ReadingTurns,
  ],
})
export class FilesModule {}
