import type { CatalogImportDto } from '../files.dto';
import { onSheet } from '../reading/file-faults';
import type { FileWarning } from '../reading/warning';
import type { Merged } from './merge';

const FIRST_LINES = 10;

export function importAnswer(merged: Merged, fileWarnings: FileWarning[]): CatalogImportDto {
  const groups = new Map<string, CatalogImportDto['skippedByReason'][number]>();
  for (const { cause, line, reason } of merged.skipped) {
    const group = groups.get(cause) ?? { reason: cause, count: 0, lines: [], example: reason };
    groups.set(cause, group);
    group.count += 1;
    if (group.lines.length < FIRST_LINES) group.lines.push(line);
  }
  return {
    created: merged.created,
    updated: merged.updated,
    unchanged: merged.unchanged,
    skippedByReason: [...groups.values()].sort((a, b) => b.count - a.count),
    warnings: [...fileWarnings, ...merged.warnings],
    skipped: merged.skipped.map(({ line, sheet = null, reason }) => ({
      line,
      reason: reason + onSheet(sheet),
    })),
  };
}
