import { Module } from '@nestjs/common';
import { CatalogImportService } from './catalog/catalog-import.service';
import { DraftService } from './draft/draft.service';
import { FilesController } from './files.controller';
import { RosterFilesService } from './roster/roster-files.service';

@Module({
  controllers: [FilesController],
  providers: [CatalogImportService, RosterFilesService, DraftService],
})
export class FilesModule {}
