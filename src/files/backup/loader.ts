import { randomUUID } from 'node:crypto';
import type { DatabaseError } from 'pg';
import type { EntityManager, ObjectLiteral } from 'typeorm';
import type { Design } from '../../core/design';
import type { League } from '../../core/league';
import { upgradeRow } from '../../core/older-rows';
import { isRecord } from '../../core/records';
import { Refusal } from '../../core/refusal';
import { designRow } from '../../leagues/designs/design-row';
import { References } from '../../records/proof/references';
import { type Section, SECTIONS } from '../../records/proof/sections';
import { DesignEntity, IdempotencyKeyEntity, LeagueEntity } from '../../store/entities';
import { RESTORED_KEY } from '../../store/idempotency';
import { writeRows } from '../../store/table-sql';
import { located, within } from '../../store/tables/checks';
import { badFile, type ReadRow } from './format/envelope';

const BATCH_BYTES = 512 * 1024;

/** SQLSTATE classes that are the data's fault: a bad value, a broken constraint, a limit passed. */
const BAD_DATA = /^(22|23|54)/;

/** Checks a backup's rows and inserts them in batches. It never updates a row that is there. */
export class Loader {
  private readonly references: References<number>;
  private league: League | undefined;
  private batch = { index: 0, rows: [] as ObjectLiteral[], size: 0 };

  constructor(
    private readonly manager: EntityManager,
    /** The league's place in the server's list. */
    private readonly seq: number,
  ) {
    this.references = new References(manager);
  }

  async load(lines: AsyncIterable<ReadRow>): Promise<League> {
    for await (const line of lines) await this.add(line);
    await this.flush(SECTIONS.length);
    const league = this.theLeague();
    await this.checkReferences(SECTIONS.length);
    return league;
  }

  private async add({ table, row: given, line, size }: ReadRow): Promise<void> {
    const index = SECTIONS.findIndex(({ name }) => name === table);
    const section = SECTIONS[index];
    if (!section) throw badFile(`Line ${line} is of a table that a backup does not have`);
    const mayFollow = section.table === LeagueEntity ? !this.league : index >= this.batch.index;
    if (!mayFollow) {
      throw badFile(`Line ${line} is out of order`);
    }
    if (index > this.batch.index || this.batch.size > BATCH_BYTES) await this.flush(index);
    const row = section.record && isRecord(given) ? upgradeRow(section.record, given) : given;
    const [fault] = located(within('row', section.check(row, this.references.from(line))));
    if (fault) throw badFile(`Line ${line}: ${fault.detail}`);
    this.batch.rows.push(await this.asStored(section, row as ObjectLiteral));
    this.batch.size += size;
  }

  private async asStored({ table }: Section, row: ObjectLiteral): Promise<ObjectLiteral> {
    if (table === DesignEntity) return designRow(row as Design);
    if (table === IdempotencyKeyEntity) return { ...row, ...RESTORED_KEY };
    if (table !== LeagueEntity) return row;
    const { id } = (this.league = { ...(row as League), seq: this.seq, incarnation: randomUUID() });
    if (await this.manager.existsBy(LeagueEntity, { id })) {
      throw new Refusal(
        'league_exists',
        'This league is here already. To put the file in its place, delete the league first, which keeps a last backup',
      );
    }
    return this.league;
  }

  /** References are checked first, so that no row ever enters another league, even for a moment. */
  private async flush(nextIndex: number): Promise<void> {
    const { index, rows } = this.batch;
    this.batch = { index: nextIndex, rows: [], size: 0 };
    await this.checkReferences(index);
    const { name, table } = SECTIONS[index] as Section;
    await writeRows(this.manager, [{ table, mode: 'insert', rows }]).catch((error: unknown) =>
      blameTheFile(name, error),
    );
  }

  /** Checks the references to the tables before `index`, which are fully loaded. */
  private async checkReferences(index: number): Promise<void> {
    const complete = SECTIONS.slice(0, index).map(({ name }) => name);
    const stray = await this.references.firstStray(this.theLeague().id, complete);
    if (!stray) return;
    const { place: line, id, table } = stray;
    throw badFile(`Line ${line} names ${id}, which is not among the backup's ${table}`);
  }

  private theLeague(): League {
    if (!this.league) throw badFile('The backup holds no league');
    return this.league;
  }
}

function blameTheFile(section: string, error: unknown): never {
  // PGlite's errors have the same fields as pg's, but not its class.
  const { code = '', detail, message } = error as DatabaseError;
  if (!BAD_DATA.test(code)) throw error;
  const clash = code === '23505' && detail !== undefined ? ` (${detail})` : '';
  throw badFile(`The database refuses the backup's ${section}: ${message}${clash}`);
}
