import { without } from '../core/records';
import { Refusal } from '../core/refusal';
import { lookAlikeKey } from '../core/words';
import { CompanyEntity, MemberEntity } from './entities';
import { nounFor, Reader } from './reader';
import type { Table } from './table-sql';
import { UnitOfWork } from './unit-of-work';

/**
 * Refuses a staged change that would give two current members, or two active companies, the same
 * name. That covers undo and rewind too. Duplicates that an earlier version stored are left alone.
 */
export async function assertNamesAreFree(reader: Reader, work: UnitOfWork): Promise<void> {
  await assertFree(reader, work, MemberEntity, ({ forgottenAt }) => forgottenAt === null);
  await assertFree(reader, work, CompanyEntity, ({ status }) => status === 'active');
}

async function assertFree<Row extends { id: string; name: string }>(
  reader: Reader,
  work: UnitOfWork,
  table: Table<Row>,
  holdsName: (row: Row) => boolean,
): Promise<void> {
  const keyOf = (row?: Row): string | null =>
    row && holdsName(row) ? lookAlikeKey(row.name) : null;
  const edits = work.editsOf(table);
  const takers = edits.filter(({ before, after }) => ![null, keyOf(before)].includes(keyOf(after)));
  if (takers.length === 0) return;
  const staged = edits.map(({ after }) => after);
  const rows = [...without(await reader.all(table), staged), ...staged];
  for (const { after } of takers) {
    const twin = rows.find((row) => row.id !== after.id && keyOf(row) === keyOf(after));
    if (!twin) continue;
    throw new Refusal(
      'name_taken',
      `The league has a ${nounFor(table)} called ${twin.name} already`,
    );
  }
}
