import { Injectable } from '@nestjs/common';
import type { EntityManager } from 'typeorm';
import type { League } from '../../core/league';
import { notFound, Refusal } from '../../core/refusal';
import { withSpool } from '../../http/spool';
import { leagueView } from '../../leagues/leagues.dto';
import { type Call, leagueOf } from '../../store/call';
import { FormerAccessEntity, LeagueEntity, WebhookEntity } from '../../store/entities';
import { eraseLeague } from '../../store/erase-league';
import { keepAnswer } from '../../store/idempotency';
import { type Locked, lockLeague, nextLeaguePlace } from '../../store/locks';
import { Reader, readerOf } from '../../store/reader';
import { Store } from '../../store/store';
import { writeRows } from '../../store/table-sql';
import { DeletedLeagueDto, GoneBackDto } from './backup.dto';
import { lockBackups } from './backup.queries';
import { BackupFolder, refuseForFolder } from './folder/backup-folder';
import { nameBackup, type StoredBackup } from './folder/backup-names';
import { badFile, checkEnvelope } from './format/envelope';
import { noteAccess } from './former-access';
import { type CheckedFile, loadBackup } from './load-backup';
import { restoreFault } from './soundness';

/** The two ways in which a league's history is removed. Each writes a last backup first. */
@Injectable()
export class GoingBackService {
  constructor(
    private readonly store: Store,
    private readonly folder: BackupFolder,
  ) {}

  delete(call: Call, name: string): Promise<DeletedLeagueDto> {
    const lock = (manager: EntityManager): Promise<Locked> => lockLeague(manager, leagueOf(call));
    return this.store.transaction(call, lock, async (manager, { league }) => {
      if (name !== league.name) {
        throw new Refusal('wrong_name', "That is not the league's exact name. Nothing was deleted");
      }
      // Webhooks are deleted only here. Going back to a backup keeps them, switched off.
      await manager.delete(WebhookEntity, { leagueId: league.id });
      return { ...leagueView(league), lastBackup: await this.remove(manager, league, call) };
    });
  }

  /** In one transaction, so a backup that does not restore leaves the league as it is. */
  async goBack(call: Call, name: string): Promise<GoneBackDto> {
    const backups = await this.folder.list().catch(refuseForFolder);
    const backup = backups.find((each) => each.name === name);
    if (!backup) throw notFound('backup', name);
    const { leagueId } = backup;
    const newer = backups
      .slice(0, backups.indexOf(backup))
      .filter((each) => each.leagueId === leagueId);
    return this.withFile(backup, (file) =>
      this.store.transaction({ ...call, leagueId }, nextLeaguePlace, async (manager, next) => {
        const isHere = await manager.existsBy(LeagueEntity, { id: leagueId });
        const present = isHere ? (await lockLeague(manager, leagueId)).league : null;
        const lastBackup = present && (await this.remove(manager, present, call));
        if (!(await manager.existsBy(FormerAccessEntity, { leagueId }))) {
          await this.learnAccess(manager, newer, next.seq);
        }
        const restored = await loadBackup(manager, file, present?.seq ?? next.seq);
        if (restored.id !== leagueId) {
          throw badFile('The file holds another league than its name says');
        }
        const answer = { ...restored, lastBackup };
        await writeRows(manager, keepAnswer(call, answer));
        return answer;
      }),
    );
  }

  private withFile<Result>(
    backup: StoredBackup,
    use: (file: CheckedFile) => Promise<Result>,
  ): Promise<Result> {
    return withSpool(async (spool) => {
      await spool.fill(this.folder.read(backup)).catch(refuseForFolder);
      const { version } = await checkEnvelope(spool.read());
      return use({ spool, version });
    });
  }

  /**
   * A new database has never held the league, so it learns who has lost access from the newer backups:
   * the last one of each history that was abandoned, and the newest of all.
   */
  private async learnAccess(
    manager: EntityManager,
    newestFirst: readonly StoredBackup[],
    seq: number,
  ): Promise<void> {
    const noted = new Set<StoredBackup>();
    for (const backup of newestFirst.filter(({ isLast }) => isLast).toReversed()) {
      if (await this.noteAccessIn(manager, backup, seq)) noted.add(backup);
    }
    for (const backup of newestFirst) {
      if (backup.isLast ? noted.has(backup) : await this.noteAccessIn(manager, backup, seq)) return;
    }
  }

  /** False if the backup is damaged, which may be why an older one was chosen. */
  private async noteAccessIn(
    manager: EntityManager,
    backup: StoredBackup,
    seq: number,
  ): Promise<boolean> {
    try {
      await this.withFile(backup, (file) =>
        manager.transaction(async (savepoint) => {
          const { id } = await loadBackup(savepoint, file, seq);
          await noteAccess(readerOf(savepoint, id));
          await eraseLeague(savepoint, id);
        }),
      );
      return true;
    } catch (error) {
      if (error instanceof Refusal && error.code === 'invalid_file') return false;
      throw error;
    }
  }

  /** Gives the name of the last backup, which a dry run does not write. */
  private async remove(
    manager: EntityManager,
    league: League,
    { dryRun }: Call,
  ): Promise<string | null> {
    const reader = readerOf(manager, league.id);
    const lastBackup = dryRun ? null : await this.writeLast(reader, league);
    await noteAccess(reader);
    await eraseLeague(manager, league.id);
    return lastBackup;
  }

  /**
   * Writes the last backup. If the league does not verify, the file ends in `.unsound`, so that it
   * is kept but never offered for a restore.
   */
  private async writeLast(reader: Reader, league: League): Promise<string> {
    await lockBackups(reader);
    const { name, createdAt } = nameBackup(league, new Date().toISOString(), true);
    const kept = (await restoreFault(reader)).fault === null ? name : `${name}.unsound`;
    await this.folder.write(reader, { name: kept, createdAt }).catch(refuseForFolder);
    return kept;
  }
}
