import {
  Injectable,
  Logger,
  type OnApplicationBootstrap,
  type OnApplicationShutdown,
} from '@nestjs/common';
import { DataSource, IsNull, Not } from 'typeorm';
import { messageOf } from '../../core/errors';
import type { League } from '../../core/league';
import { groupBy } from '../../core/records';
import type { Call } from '../../store/call';
import { BackupNoteEntity, LeagueEntity } from '../../store/entities';
import { Store } from '../../store/store';
import { BackupSettings } from './backup-settings';
import { note, tryLockBackups } from './backup.queries';
import { BackupFolder } from './folder/backup-folder';
import { holdsAllOf, nameBackup, type StoredBackup } from './folder/backup-names';
import { restoreFault } from './soundness';

const POLL_SECONDS = 60;
/** Checking a league takes seconds, so one that fails is not tried at every poll. */
const RETRY_SECONDS = 300;

/** Backs up each league that has changed: at most once in `backupSeconds`, and at a clean stop. */
@Injectable()
export class AutomaticBackups implements OnApplicationBootstrap, OnApplicationShutdown {
  private readonly logger = new Logger(AutomaticBackups.name);
  private timer?: NodeJS.Timeout;
  private sweeping?: Promise<void>;

  constructor(
    private readonly settings: BackupSettings,
    private readonly folder: BackupFolder,
    private readonly store: Store,
    private readonly dataSource: DataSource,
  ) {}

  onApplicationBootstrap(): void {
    const { backupSeconds } = this.settings;
    if (backupSeconds === 0) return;
    const poll = (): void => {
      this.sweeping ??= this.sweep(backupSeconds).finally(() => (this.sweeping = undefined));
    };
    this.timer = setInterval(poll, Math.min(backupSeconds, POLL_SECONDS) * 1000).unref();
  }

  /** Nest calls this once the last request has been answered. */
  async onApplicationShutdown(): Promise<void> {
    if (!this.timer) return;
    clearInterval(this.timer);
    await this.sweeping;
    await this.sweep(0);
  }

  /** Never throws: a failure must stop nothing else. */
  private async sweep(intervalSeconds: number): Promise<void> {
    const { manager } = this.dataSource;
    try {
      const failures = await manager.findBy(BackupNoteEntity, { failure: Not(IsNull()) });
      // If the folder cannot be read, each league's attempt fails and records why.
      const stored = groupBy(await this.folder.list().catch(() => []), ({ leagueId }) => leagueId);
      for (const league of await manager.find(LeagueEntity, { order: { lastEventAt: 'DESC' } })) {
        const failedAt = failures.find(({ leagueId }) => leagueId === league.id)?.failedAt;
        const wantsTry = failedAt
          ? !isWithin(failedAt, Math.min(intervalSeconds, RETRY_SECONDS))
          : isDue(league, stored.get(league.id) ?? [], intervalSeconds);
        if (wantsTry) await this.attempt(league.id, intervalSeconds);
      }
    } catch (error) {
      this.logger.error(`Cannot make backups: ${messageOf(error)}`);
    }
  }

  private async attempt(leagueId: string, intervalSeconds: number): Promise<void> {
    const { manager } = this.dataSource;
    try {
      await this.backUp({ leagueId, actor: null }, intervalSeconds);
      await note(manager, { leagueId, failure: null, failedAt: null });
    } catch (error) {
      if (!(await manager.existsBy(LeagueEntity, { id: leagueId }))) return;
      const failure = messageOf(error);
      this.logger.error(`The backup of league ${leagueId} failed: ${failure}`);
      await note(manager, { leagueId, failure, failedAt: new Date().toISOString() });
    }
  }

  private async backUp(call: Call, intervalSeconds: number): Promise<void> {
    // Verifying is slow, and a snapshot holds the embedded database's only connection. So verify
    // first, and again inside the snapshot only if the league has changed.
    const checked = await restoreFault(this.store.reader(call));
    await this.store.read(call, async (reader) => {
      if (!(await tryLockBackups(reader))) return;
      const league = await reader.league();
      // Another process may have got there first.
      if (!isDue(league, await this.folder.list(league.id), intervalSeconds)) return;
      const { fault } = checked.head === league.head ? checked : await restoreFault(reader);
      if (fault !== null) {
        throw new Error(`The league does not verify, so no restore would take it. ${fault}`);
      }
      const backup = nameBackup(league, new Date().toISOString(), false);
      await this.folder.write(reader, backup);
      await this.folder.prune(backup);
    });
  }
}

/** Only the newest backup counts, since that is the one which a host would restore. */
function isDue(league: League, stored: readonly StoredBackup[], intervalSeconds: number): boolean {
  const newest = stored.find(({ createdAt }) => isWithin(createdAt, Infinity));
  if (!newest) return true;
  if (holdsAllOf(league, newest)) return false;
  // A last backup holds the league as it was before a restore replaced it, so a fresh one is due at
  // once.
  return newest.isLast || !isWithin(newest.createdAt, intervalSeconds);
}

/** A time in the future does not count, or one wrong setting of the clock would put backups off. */
function isWithin(time: string, seconds: number): boolean {
  const age = Date.now() - Date.parse(time);
  return age >= 0 && age < seconds * 1000;
}
