import { randomUUID } from 'node:crypto';
import { Injectable, Logger } from '@nestjs/common';
import { messageOf } from '../../core/errors';
import type { Effect } from '../../core/event';
import { figure } from '../../core/money';
import { groupBy, pick } from '../../core/records';
import { counted } from '../../core/words';
import type { UploadedFile } from '../../http/input/uploads';
import type { Call } from '../../store/call';
import { Command } from '../../store/command';
import { giveWay } from '../../store/give-way';
import { Store } from '../../store/store';
import type { CatalogImportDto } from '../files.dto';
import { onSheet } from '../reading/file-faults';
import type { FileReading } from '../sheets/sheet';
import { recountDesigns, storedCatalog, writeChanges } from './catalog.queries';
import type { CatalogRow } from './listing';
import { CatalogMerge, type Changes, type Merged } from './merge';
import { readCatalog } from './read-catalog';
import { withRows } from './row-spool';

const MANY_DESIGNS = 500;

@Injectable()
export class CatalogImportService {
  private readonly logger = new Logger(CatalogImportService.name);

  constructor(private readonly store: Store) {}

  async import(call: Call, upload: UploadedFile): Promise<CatalogImportDto> {
    const reading: FileReading = { sheets: [], warnings: [] };
    const imported = await withRows(readCatalog(upload, reading), (batches) =>
      this.store.write(call, async (command) =>
        importAnswer(await apply(command, batches), reading),
      ),
    );
    if (imported.created >= MANY_DESIGNS && !call.dryRun) {
      // The import is already committed, so a failure here must not fail the request.
      await recountDesigns(this.store.reader(call)).catch((error: unknown) => {
        this.logger.warn(`Cannot recount the catalog: ${messageOf(error)}`);
      });
    }
    return imported;
  }
}

async function apply(command: Command, batches: AsyncIterable<CatalogRow[]>): Promise<Merged> {
  const { merged, logged } = await mergeAndWrite(command, batches);
  const { created, updated } = merged;
  if (created + updated > 0) {
    const summary = `An import added ${counted(created, 'design')} to the catalog and changed ${figure(updated)}`;
    const effects = logged.splice(0).flatMap((json) => JSON.parse(json) as Effect[]);
    await giveWay();
    await command.save({
      kind: 'designs_imported',
      summary,
      catalog: { created, updated, effects },
    });
    // Yield to the event loop between hashing and writing the event, since both are slow for a
    // large import.
    await giveWay();
  }
  return merged;
}

/**
 * `logged` holds each batch's effects as a JSON string, which takes half the memory of the objects.
 */
async function mergeAndWrite(
  command: Command,
  batches: AsyncIterable<CatalogRow[]>,
): Promise<{ merged: Merged; logged: string[] }> {
  const { leagueId } = command;
  const merge = new CatalogMerge(await storedCatalog(command), () => ({
    id: randomUUID(),
    leagueId,
  }));
  const logged: string[] = [];
  for await (const rows of batches) {
    const changes = await merge.changesBy(rows);
    await writeChanges(command, changes);
    logged.push(JSON.stringify(changes.updated.flatMap(effectsOf)));
  }
  return { merged: await merge.finish(), logged };
}

/** The event shows each changed price and ban, and only counts the rest. */
function effectsOf({ before, after }: Changes['updated'][number]): Effect[] {
  const fields = (['cost', 'banned'] as const).filter((field) => before[field] !== after[field]);
  if (fields.length === 0) return [];
  return [
    { record: 'design', id: after.id, before: pick(before, fields), after: pick(after, fields) },
  ];
}

const FIRST_LINES = 10;

function importAnswer(merged: Merged, { sheets, warnings }: FileReading): CatalogImportDto {
  const groups = [...groupBy(merged.skipped, ({ cause }) => cause)].map(([reason, rows]) => ({
    reason,
    count: rows.length,
    lines: rows.slice(0, FIRST_LINES).map(({ line }) => line),
    example: rows[0]?.reason ?? reason,
  }));
  return {
    ...merged,
    sheets,
    skippedByReason: groups.sort((a, b) => b.count - a.count),
    warnings: [...warnings, ...merged.warnings],
    skipped: merged.skipped.map(({ line, sheet = null, reason }) => ({
      line,
      reason: reason + onSheet(sheet),
    })),
  };
}
