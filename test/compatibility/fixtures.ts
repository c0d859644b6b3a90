import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { TestCompany } from '../support/league';
import { type OwnServer, startOwnServer } from '../support/own-server';
import { newStorage, type Storage } from '../support/storage';

export const folderOf = (version: number) => `test/fixtures/v${version}`;

/** That version wrote the file. If it no longer opens, write the migration; never remake the file. */
export const fixture = (version: number, name: string) =>
  readFileSync(`${folderOf(version)}/${name}`, 'utf8');

export const tokenOf = (version: number, member: string) =>
  `version-${version}-token-of-${member.replaceAll(' ', '-')}`;

export const sha256 = (text: string) => createHash('sha256').update(text).digest('hex');

export const hashOfMigration = (name: string) =>
  sha256(readFileSync(`migrations/${name}`, 'utf8').replaceAll('\r\n', '\n'));

/** Leaves the storage as that version left it. */
export async function loadDump(version: number, storage: Storage, moreSql = '') {
  const { database, close } = await startOwnServer(storage);
  const emptied = 'DROP SCHEMA public CASCADE; CREATE SCHEMA public;';
  await database.query(emptied + fixture(version, 'league.sql') + moreSql).finally(close);
}

export async function fromDump(version: number, storage: Storage, moreSql = '') {
  await loadDump(version, storage, moreSql);
  return startOwnServer(storage);
}

export async function fromBackup(version: number, storage: Storage) {
  const server = await startOwnServer(storage);
  const backup = fixture(version, 'league.backup');
  await server.admin.post('/leagues/restore', backup).catch(async (error) => {
    await server.close();
    throw error;
  });
  return server;
}

/** The two forms in which a version's league is kept. */
export const COPIES = [
  ['SQL dump', fromDump],
  ['backup', fromBackup],
] as const;

/** A released answer, with the changelog's upgrade step made: a mission's `dispute` is in `disputes`. */
export const upgraded = (answer: object) =>
  JSON.parse(JSON.stringify(answer), (_, value) => {
    if (!(value instanceof Object) || !('dispute' in value)) return value;
    const { dispute, ...rest } = value;
    return { disputes: dispute ? [dispute] : [], ...rest };
  });

/** One copy of a version's league, on a server of its own, for a block of tests. */
export function useReleased(version: number, open: typeof fromBackup) {
  let storage: Storage;
  let server: OwnServer;
  beforeAll(async () => void (server = await open(version, (storage = await newStorage()))));
  afterAll(async () => {
    await server.close();
    await storage.drop();
  });
  const as = (member: string) => server.anonymous.as(tokenOf(version, member));
  const companyOf = async (member: string) => {
    const { companyId, id } = await as(member).get('/me');
    return new TestCompany(companyId, id, as(member));
  };
  return { as, companyOf, server: () => server };
}
