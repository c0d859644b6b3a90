import { randomUUID } from 'node:crypto';
import { Injectable, Logger } from '@nestjs/common';
import { messageOf } from '../../core/errors';
import { figure } from '../../core/money';
import { counted } from '../../core/words';
import { designRow } from '../../leagues/designs/design-row';
import type { Call } from '../../store/call';
import { DesignEntity } from '../../store/entities';
import { Store } from '../../store/store';
import type { CatalogImportDto } from '../files.dto';
import { mergeCatalog } from './merge';
import { readCatalog } from './read-catalog';
import { storedCatalog } from './stored-catalog';

const MANY_DESIGNS = 500;

/** Until the planner knows that a catalog is large, it sorts the whole of it for every page. */
const RECOUNT = 'ANALYZE (SKIP_LOCKED) designs (league_id, type, tech_base)';

@Injectable()
export class CatalogImportService {
  private readonly logger = new Logger(CatalogImportService.name);

  constructor(private readonly store: Store) {}

  async import(call: Call, bytes: Buffer): Promise<CatalogImportDto> {
    const rows = await readCatalog(bytes);
    const imported = await this.store.write(call, async (command) => {
      const { created, updated, ...rest } = mergeCatalog(
        await storedCatalog(command),
        rows,
        () => ({ id: randomUUID(), leagueId: command.leagueId }),
      );
      // A command overwrites only the rows that it has loaded by id.
      await command.some(
        DesignEntity,
        updated.map(({ id }) => id),
      );
      const changed = [...created, ...updated];
      for (const design of changed) command.put(DesignEntity, designRow(design));
      if (changed.length > 0) {
        const summary = `An import added ${counted(created.length, 'design')} to the catalog and changed ${figure(updated.length)}`;
        command.save({ kind: 'designs_imported', summary });
      }
      return { created: created.length, updated: updated.length, ...rest };
    });
    if (imported.created >= MANY_DESIGNS && !call.dryRun) {
      // The import has been committed, so it must not be answered as a failure.
      await this.store
        .reader(call)
        .manager.query(RECOUNT)
        .catch((error: unknown) => {
          this.logger.warn(`Cannot recount the catalog: ${messageOf(error)}`);
        });
    }
    return imported;
  }
}
