import { Injectable } from '@nestjs/common';
import { LRUCache } from 'lru-cache';
import { DataSource, type EntityManager } from 'typeorm';
import type { Download } from '../http/downloads';
import { leagueView } from '../leagues/leagues.dto';
import { JSON_LINES } from '../ledger/json-lines';
import type { Call } from '../store/call';
import { once } from '../store/idempotency';
import { Reader } from '../store/reader';
import { nextLeaguePlace } from '../store/store';
import type { RestoredLeagueDto } from './backup.dto';
import { dump } from './dump';
import { checkEnvelope, enclose, rowsIn } from './format/envelope';
import { Loader } from './loader';
import { assertConsistent, provenCompanies } from './soundness';
import { type Spool, withSpool } from './spool';

@Injectable()
export class BackupService {
  constructor(private readonly dataSource: DataSource) {}

  /** The league at one moment. The database is free again before `deliver` is called. */
  backUp(leagueId: string, deliver: (backup: Download) => Promise<void>): Promise<void> {
    return withSpool(async (spool) => {
      const now = new Date().toISOString();
      const { name } = await this.dataSource.transaction('REPEATABLE READ', async (manager) => {
        const league = await readerOf(manager, leagueId).league();
        await spool.fill(enclose(now, dump(manager, leagueId)));
        return league;
      });
      const title = `${now.slice(0, 10)} ${name}`;
      await deliver({ title, extension: 'backup', mediaType: JSON_LINES, content: spool.read() });
    });
  }

  /** All or nothing. The file has arrived, whole, before the database is asked for anything. */
  restore(call: Call, file: AsyncIterable<Buffer>): Promise<RestoredLeagueDto> {
    return withSpool(async (spool) => {
      await spool.fill(file);
      const checksum = await checkEnvelope(spool.read());
      // The gate never saw the body, so its fingerprint is the same for every file.
      const idempotency = call.idempotency && { ...call.idempotency, fingerprint: checksum };
      return this.dataSource.transaction(async (manager) => {
        const { seq } = await nextLeaguePlace(manager);
        await manager.query('SAVEPOINT untouched');
        const answer = await once(
          manager,
          { ...call, idempotency },
          () => load(manager, spool, seq),
          [],
        );
        if (call.dryRun) await manager.query('ROLLBACK TO untouched');
        return answer;
      });
    });
  }
}

async function load(manager: EntityManager, spool: Spool, seq: number): Promise<RestoredLeagueDto> {
  // A foreign key's plan is kept, and one made for a small table would scan a large one for each row.
  await manager.query('SET LOCAL enable_seqscan = off');
  await manager.query('DISCARD PLANS');
  const league = await new Loader(manager, seq).load(rowsIn(spool.read()));
  const reader = readerOf(manager, league.id);
  await assertConsistent(reader);
  return { ...leagueView(league), companies: await provenCompanies(reader) };
}

/** With a cache of its own: the store's must never hold a rulebook that may yet be rolled back. */
function readerOf(manager: EntityManager, leagueId: string): Reader {
  return new Reader(manager, leagueId, new LRUCache({ max: 1 }));
}
