import type { EntityManager, EntitySubscriberInterface, LoadEvent } from 'typeorm';
import type { Table } from './table-sql';

type Listener = (table: Table, row: object) => void;

/** Tells a transaction's listener of each row that TypeORM's own queries load in it. */
export class LoadedEntities implements EntitySubscriberInterface<object> {
  afterLoad(row: object, event?: LoadEvent<object>): void {
    const listener = event?.queryRunner.data.onLoad as Listener | undefined;
    listener?.(event?.metadata.target as Table, row);
  }
}

export function onEntityLoaded({ queryRunner }: EntityManager, listener: Listener): void {
  if (queryRunner) queryRunner.data.onLoad = listener;
}
