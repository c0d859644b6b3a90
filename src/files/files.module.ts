import { Module } from '@nestjs/common';
import { CatalogExportService } from './catalog/catalog-export.service';
import { CatalogImportService } from './catalog/catalog-import.service';
import { DraftService } from './draft/draft.service';
import { FilesController } from './files.controller';
import { RosterFilesService } from './roster/roster-files.service';

@Module({
  controllers: [FilesController],
  providers: [CatalogImportService, CatalogExportService, RosterFilesService, DraftService],
})
export class FilesModule {}
