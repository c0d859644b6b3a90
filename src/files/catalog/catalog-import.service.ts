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
      // The event shows each changed price, and only counts the rest.
      for (const design of created) command.put(DesignEntity, designRow(design), []);
      for (const design of updated)
        command.put(DesignEntity, designRow(design), ['cost', 'banned']);
      const catalog = { created: created.length, updated: updated.length };
      if (created.length + updated.length > 0) {
        const summary = `An import added ${counted(created.length, 'design')} to the catalog and changed ${figure(updated.length)}`;
        await command.save({ kind: 'designs_imported', summary, catalog });
      }
      return { ...catalog, ...rest };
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
