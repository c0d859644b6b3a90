import { randomUUID } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import { LRUCache } from 'lru-cache';
import { DataSource, type EntityManager } from 'typeorm';
import type { League } from '../core/league';
import { notFound } from '../core/refusal';
import { type Call, leagueOf } from './call';
import { Command } from './command';
import { LOCK_SERVER } from './database/migrate';
import { LeagueEntity } from './entities';
import { Reader, type RulebookCache } from './reader';
import { queryOne } from './prepared';
import { isoTime, sqlFor } from './table-sql';
import { inSnapshot, inTransaction } from './transaction';

type Decide<Answer> = (command: Command) => Answer | Promise<Answer>;

interface Locked {
  league: League;
  now: string;
}

/** The way to the database: `write` for every change, `read` and `reader` for the rest. */
@Injectable()
export class Store {
  private readonly rulebooks: RulebookCache = new LRUCache({ max: 1000 });

  constructor(private readonly dataSource: DataSource) {}

  /** For a read of one statement, which needs no transaction to be of one moment. */
  reader(call: Call): Reader {
    return new Reader(this.dataSource.manager, leagueOf(call), this.rulebooks);
  }

  /** For a read that spans statements: they all see one snapshot, and take no lock. */
  read<Answer>(call: Call, look: (reader: Reader) => Promise<Answer>): Promise<Answer> {
    return inSnapshot(this.dataSource, (manager) =>
      look(new Reader(manager, leagueOf(call), this.rulebooks)),
    );
  }

  /** One transaction under the league's lock. */
  write<Answer>(call: Call, decide: Decide<Answer>): Promise<Answer> {
    return this.run(call, (manager) => lockLeague(manager, leagueOf(call)), decide);
  }

  /** As `write`, for a league that the command's `save` brings into being. */
  createLeague<Answer>(
    call: Call,
    founding: Pick<League, 'name' | 'public'>,
    decide: Decide<Answer>,
  ): Promise<Answer> {
    return this.run(call, (manager) => draftLeague(manager, founding), decide);
  }

  private run<Answer>(
    call: Call,
    lock: (manager: EntityManager) => Promise<Locked>,
    decide: Decide<Answer>,
  ): Promise<Answer> {
    return inTransaction(this.dataSource, call, async (manager) => {
      const command = new Command(manager, this.rulebooks, call, await lock(manager));
      const answer = await decide(command);
      return { answer, statements: command.statements(answer) };
    });
  }
}

/** The clock is the database's and never runs back, so times follow the order of commits. */
async function lockLeague(manager: EntityManager, id: string): Promise<Locked> {
  const locked = await queryOne<Locked>(
    manager,
    `SELECT to_json(found) AS league, ${isoTime('clock_timestamp()')} AS now
     FROM (SELECT ${sqlFor(manager, LeagueEntity).fields} FROM leagues WHERE id = $1 FOR NO KEY UPDATE) found`,
    [id],
  );
  if (!locked) throw notFound('league', id);
  const { league, now } = locked;
  return { league, now: now > league.lastEventAt ? now : league.lastEventAt };
}

/** Takes the server's lock, and gives the next league's place in the list. */
export async function nextLeaguePlace(
  manager: EntityManager,
): Promise<{ seq: number; now: string }> {
  await manager.query(LOCK_SERVER);
  const [place] = await manager.query<[{ seq: number; now: string }]>(
    `SELECT coalesce(max(seq), 0) + 1 AS seq, ${isoTime('clock_timestamp()')} AS now FROM leagues`,
  );
  return place;
}

async function draftLeague(
  manager: EntityManager,
  founding: Pick<League, 'name' | 'public'>,
): Promise<Locked> {
  const { seq, now } = await nextLeaguePlace(manager);
  const counts = { rulebookVersion: 0, eventCount: 0 };
  return {
    league: { id: randomUUID(), seq, ...founding, ...counts, createdAt: now, lastEventAt: now },
    now,
  };
}
