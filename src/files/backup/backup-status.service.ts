import { Injectable } from '@nestjs/common';
import { DataSource, IsNull, Not } from 'typeorm';
import type { League } from '../../core/league';
import { groupBy } from '../../core/records';
import { type Page, pagedList } from '../../http/paging';
import type { Call } from '../../store/call';
import { BackupNoteEntity, LeagueEntity } from '../../store/entities';
import { Store } from '../../store/store';
import { BackupSettings } from './backup-settings';
import { BackupQuery, BackupStatusDto, ServerBackupsDto, StoredBackupDto } from './backup.dto';
import { latestRoundResult, note } from './backup.queries';
import { BackupFolder, refuseForFolder } from './folder/backup-folder';

/** Reports on the backups, for an organizer or the host. */
@Injectable()
export class BackupStatusService {
  constructor(
    private readonly settings: BackupSettings,
    private readonly folder: BackupFolder,
    private readonly store: Store,
    private readonly dataSource: DataSource,
  ) {}

  async ofLeague(call: Call): Promise<BackupStatusDto> {
    const reader = this.store.reader(call);
    const { leagueId } = reader;
    const noted = await reader.manager.findOneBy(BackupNoteEntity, { leagueId });
    // A folder that cannot be read shows as the failure of the next backup.
    const [latest] = await this.folder.list(leagueId).catch(() => []);
    return {
      automatic: this.settings.backupSeconds > 0,
      lastBackupAt: latest?.createdAt ?? null,
      failure: noted?.failure ?? null,
      lastCopyAt: noted?.copiedAt ?? null,
      copyIsDue: (await latestRoundResult(reader)) > (noted?.copiedEvents ?? 0),
    };
  }

  async ofServer(): Promise<ServerBackupsDto> {
    const { manager } = this.dataSource;
    const leagues = await manager.find(LeagueEntity, { order: { seq: 'ASC' } });
    const notes = await manager.findBy(BackupNoteEntity, { failure: Not(IsNull()) });
    const stored = await this.folder.list().catch(() => []);
    const failures = leagues.flatMap(({ id: leagueId, name: leagueName }) => {
      const detail = notes.find((each) => each.leagueId === leagueId)?.failure;
      return detail ? { leagueId, leagueName, detail } : [];
    });
    const absentLeagues = [...groupBy(stored, ({ leagueId }) => leagueId)]
      .filter(([leagueId]) => !leagues.some(({ id }) => id === leagueId))
      .map(([leagueId, [latest]]) => ({ leagueId, title: latest?.title ?? '' }));
    return {
      automatic: this.settings.backupSeconds > 0,
      folder: this.folder.path,
      failures,
      absentLeagues,
    };
  }

  async list({ leagueId, ...page }: BackupQuery): Promise<Page<StoredBackupDto>> {
    const stored = await this.folder.list(leagueId).catch(refuseForFolder);
    return pagedList(
      stored.map(({ head, ...shown }) => shown),
      page,
    );
  }

  /**
   * Streams a download, and records it before the response ends, so that the client's next status
   * request shows it.
   */
  async *notingCopy(
    content: AsyncIterable<Buffer>,
    { id: leagueId, eventCount }: League,
  ): AsyncGenerator<Buffer> {
    yield* content;
    const copy = { leagueId, copiedAt: new Date().toISOString(), copiedEvents: eventCount };
    await note(this.dataSource.manager, copy);
  }
}
