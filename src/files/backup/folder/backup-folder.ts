import { Injectable } from '@nestjs/common';
import { createReadStream } from 'node:fs';
import { mkdir, readdir, rm } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { codeOf } from '../../../core/errors';
import { Refusal } from '../../../core/refusal';
import { isOutage } from '../../../store/database/outage';
import { Reader } from '../../../store/reader';
import { BackupSettings } from '../backup-settings';
import { dump } from '../dump';
import { checkEnvelope, enclose } from '../format/envelope';
import { readBackupName, type StoredBackup } from './backup-names';
import { surplus } from './retention.rules';
import { DRAFT_ENDING, writeWhole } from './whole-file';

/** The folder of automatic backups. */
@Injectable()
export class BackupFolder {
  readonly path: string;

  constructor({ backupDir }: BackupSettings) {
    this.path = resolve(backupDir);
  }

  /** Newest first. */
  async list(leagueId?: string): Promise<StoredBackup[]> {
    return (await this.names())
      .flatMap((name) => readBackupName(name) ?? [])
      .filter((backup) => leagueId === undefined || backup.leagueId === leagueId)
      .sort((a, b) => b.createdAt.localeCompare(a.createdAt));
  }

  read({ name }: StoredBackup): AsyncIterable<Buffer> {
    return createReadStream(join(this.path, name));
  }

  /** The reader must see one moment: a snapshot, or the league under its lock. The file is read back before it counts. */
  async write(
    reader: Reader,
    { name, createdAt }: Pick<StoredBackup, 'name' | 'createdAt'>,
  ): Promise<void> {
    await mkdir(this.path, { recursive: true, mode: 0o700 });
    await writeWhole(
      join(this.path, name),
      enclose(createdAt, dump(reader.manager, reader.leagueId)),
      (draft) => checkEnvelope(createReadStream(draft)),
    );
  }

  /** Deletes the backups that `fresh` makes surplus, and any draft that a crash left. The caller holds the league's backup lock. */
  async prune(fresh: StoredBackup): Promise<void> {
    const { leagueId } = fresh;
    const drafts = (await this.names()).filter(
      (name) => name.includes(leagueId) && name.endsWith(DRAFT_ENDING),
    );
    const old = surplus(await this.list(leagueId), fresh).map(({ name }) => name);
    for (const name of [...drafts, ...old]) await rm(join(this.path, name), { force: true });
  }

  private names(): Promise<string[]> {
    return readdir(this.path).catch((error: unknown) => {
      if (codeOf(error) === 'ENOENT') return [];
      throw error;
    });
  }
}

/** Turns a file system error into a refusal, and rethrows any other. */
export function refuseForFolder(error: unknown): never {
  if (!(error instanceof Error && 'syscall' in error) || isOutage(error)) throw error;
  throw new Refusal(
    'storage_unavailable',
    `The backup folder cannot be used: ${error.message}. Nothing was changed`,
  );
}
