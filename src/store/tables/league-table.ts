import { Entity } from 'typeorm';
import { type Effect, type RecordKind, RECORDS } from '../../core/event';
import { upgradeEffect } from '../../core/older-rows';
import type { Fields } from '../../core/records';
import type { Table } from '../table-sql';
import * as is from './checks';
import { fieldsOf, type StoredField } from './stored';

interface Declaration {
  /** The name of its rows in events' effects. Events, ledger entries and idempotency keys have none, as they are not logged. */
  record?: RecordKind;
  /** The columns that order a league's rows; `seq` unless given. */
  order?: string;
  /** SQL that picks the rows of league `$1`, where they have no `league_id`. */
  where?: string;
  /** The fields that name a row in an effect, joined by "/"; `id` unless given. */
  key?: string[];
}

/** All that the store, the backup and the proof know of a table that holds a league's rows. */
export interface TableFacts {
  table: Table;
  name: string;
  record: RecordKind | undefined;
  /** The condition that picks the rows of league `$1`. */
  where: string;
  /** What follows `FROM name` to give the rows of league `$1`, in order. */
  ofLeague: string;
  idOf: (row: object) => string;
  backedUp: string[];
  logged: string[];
  forwardOnly: string[];
  checks: Record<string, is.Check>;
}

export const OF_COMPANIES = 'company_id IN (SELECT id FROM companies WHERE league_id = $1)';

const declared = new Map<Table, TableFacts>();

/** Declares an entity whose rows belong to a league, and so to its backup and its record. */
export function LeagueTable(name: string, declaration: Declaration): ClassDecorator {
  const { record, order = 'seq', where = 'league_id = $1', key } = declaration;
  return (target) => {
    const table = target as unknown as Table;
    const kept = fieldsOf(table).filter(({ local }) => !local);
    const namesOf = (fields: StoredField[]): string[] => fields.map((field) => field.name);
    declared.set(table, {
      table,
      name,
      record,
      where,
      ofLeague: `WHERE ${where} ORDER BY ${order}`,
      idOf: key
        ? (row) => key.map((field) => String((row as Fields)[field])).join('/')
        : (row) => (row as { id: string }).id,
      backedUp: namesOf(kept),
      logged: namesOf(kept.filter(({ unlogged }) => !unlogged)),
      forwardOnly: namesOf(kept.filter(({ forwardOnly }) => forwardOnly)),
      checks: Object.fromEntries(kept.map((field) => [field.name, field.check])),
    });
    Entity(name)(target);
  };
}

/** Undefined for a table of the server's own. */
export function findTableFacts(table: Table): TableFacts | undefined {
  return declared.get(table);
}

export function tableFacts(table: Table): TableFacts {
  const facts = declared.get(table);
  if (!facts) throw new Error(`${table.name} is not a league's table`);
  return facts;
}

export function findRecordFacts(record: unknown): TableFacts | undefined {
  return [...declared.values()].find(
    (facts) => facts.record !== undefined && facts.record === record,
  );
}

/** Undo copies `before` back into a row, so an effect's fields get the checks of that row. */
export const effectCheck = is.all(
  is.objectOf({
    record: is.oneOf(RECORDS),
    id: is.text,
    before: is.orNull(is.object),
    after: is.orNull(is.object),
  }),
  (effect, onReference) => {
    const fields = is.orNull(
      is.objectOf(findRecordFacts((effect as Effect).record)?.checks ?? {}, 'some'),
    );
    return is.objectOf({ before: fields, after: fields })(
      upgradeEffect(effect as Effect),
      onReference,
    );
  },
);
