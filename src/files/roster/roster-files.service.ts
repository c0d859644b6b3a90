import { randomUUID } from 'node:crypto';
import { isDeepStrictEqual } from 'node:util';
import { Injectable } from '@nestjs/common';
import { rosterView } from '../../companies/company.view';
import { type Books, rosterPilots, rosterUnits } from '../../core/books';
import { counted } from '../../core/words';
import type { Download } from '../../http/downloads';
import type { UploadedFile } from '../../http/input/uploads';
import type { Call } from '../../store/call';
import type { Command } from '../../store/command';
import { DesignEntity, EventEntity } from '../../store/entities';
import { type Receipt, rosterTag, type WithReceipt } from '../../store/receipt';
import { Store } from '../../store/store';
import { storedCatalog } from '../catalog/catalog.queries';
import type { ImportedRosterDto, RosterExportQuery } from '../files.dto';
import type { FileReading } from '../sheets/sheet';
import { illegalities } from './illegalities';
import { readRoster } from './read-roster';
import { assertUnplayed, replaceRoster } from './replace-roster.rules';
import type { RosterFile } from './roster-file';
import { writeMul } from './write-mul';
import { sheetRows, writeSheet } from './write-sheet';

@Injectable()
export class RosterFilesService {
  constructor(private readonly store: Store) {}

  async import(
    call: Call,
    id: string,
    upload: UploadedFile,
  ): Promise<WithReceipt<ImportedRosterDto>> {
    // Parse the file before taking the league's lock, but report its errors only after the
    // permission and company checks.
    const reading = this.read(call, upload);
    await Promise.allSettled([reading]);
    return this.store.write(call, async (command) => {
      command.authority.actAsOrganizer('import a roster');
      const before = await command.activeBooks(id);
      assertUnplayed(before);
      const file = await reading;
      const after = replaceRoster(before, file, randomUUID);
      const changed = !isDeepStrictEqual(sheetRows(before), sheetRows(after));
      const books = changed ? after : before;
      return {
        ...rosterView(books),
        changed,
        sheets: file.sheets,
        warnings: [...file.warnings, ...illegalities(books, file)],
        receipt: await (changed ? saveImport : lastReceipt)(command, books),
      };
    });
  }

  async export(call: Call, id: string, { format }: RosterExportQuery): Promise<Download> {
    const reader = this.store.reader(call);
    const books = await reader.books(id);
    const title = `${books.company.name} roster`;
    if (format !== 'mul') {
      return { title, extension: 'csv', mediaType: 'text/csv', content: writeSheet(books) };
    }
    const designs = await reader.findByIds(
      DesignEntity,
      rosterUnits(books).map(({ designId }) => designId),
    );
    return {
      title,
      extension: 'mul',
      mediaType: 'application/xml',
      content: writeMul(books, designs),
    };
  }

  private async read(call: Call, upload: UploadedFile): Promise<RosterFile & FileReading> {
    const reader = this.store.reader(call);
    return readRoster(upload, await storedCatalog(reader), await reader.rules());
  }
}

function saveImport(command: Command, books: Books): Promise<Receipt> {
  const units = counted(rosterUnits(books).length, 'unit');
  const crews = counted(rosterPilots(books).length, 'crew');
  const summary = `${books.company.name} was imported with ${units} and ${crews}`;
  return command.save({ kind: 'roster_imported', summary, books: [books] });
}

/**
 * An import that changes nothing saves no event, so its receipt refers to the event that last
 * changed the roster.
 */
async function lastReceipt(command: Command, books: Books): Promise<Receipt> {
  const { id: companyId, revision, treasury, ledgerHead } = books.company;
  const event = await command.list(EventEntity, { seq: revision }).getOneOrFail();
  const company = { companyId, entries: [], treasury, ledgerHead, rosterEtag: rosterTag(books) };
  return { eventId: event.id, leagueHead: event.hash, companies: [company] };
}
