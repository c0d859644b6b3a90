import type { Books } from '../core/books';

/** The roster's strong ETag: its records change with the revision, its quotes with the rulebook. */
export function rosterTag({
  company,
  rulebookVersion,
}: Pick<Books, 'company' | 'rulebookVersion'>): string {
  return `"${company.id.slice(0, 8)}-${company.revision}-${rulebookVersion}"`;
}
