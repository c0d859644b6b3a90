import { Injectable } from '@nestjs/common';
import { LRUCache } from 'lru-cache';
import { DataSource, type EntityManager } from 'typeorm';
import type { League } from '../core/league';
import { currentActor } from './actors';
import { type Call, leagueOf } from './call';
import { Command } from './command';
import { loadBooksInWashup } from './load-books';
import { LoadedEntities } from './loaded-entities';
import { draftLeague, type Locked, lockLeague } from './locks';
import { Reader, type RulebookCache, type Settling } from './reader';
import { type Decision, inSnapshot, inTransaction } from './transaction';

type Decide<Answer> = (command: Command) => Answer | Promise<Answer>;

/** The way to the database: `write` for every change, `read` and `reader` for the rest. */
@Injectable()
export class Store {
  private readonly rulebooks: RulebookCache = new LRUCache({ max: 1000 });

  constructor(private readonly dataSource: DataSource) {
    dataSource.subscribers.push(new LoadedEntities());
  }

  /** For a read of one statement, which needs no transaction to be of one moment. */
  reader(call: Call): Reader {
    return new Reader(this.dataSource.manager, leagueOf(call), this.rulebooks);
  }

  /** For a read that spans statements: they all see one snapshot, and take no lock. */
  read<Answer>(call: Call, look: (reader: Reader) => Promise<Answer>): Promise<Answer> {
    return inSnapshot(
      this.dataSource,
      (manager) => look(new Reader(manager, leagueOf(call), this.rulebooks)),
      call.signal,
    );
  }

  /** One transaction under the league's lock. */
  write<Answer>(call: Call, decide: Decide<Answer>): Promise<Answer> {
    return inTransaction(this.dataSource, call, async (manager) =>
      this.run(manager, call, await lockLeague(manager, leagueOf(call)), decide),
    );
  }

  /** As `write`, but the wash-up's books are read right behind the lock, in the same round trip. */
  writeInWashup<Answer>(
    call: Call,
    washupId: string,
    decide: (command: Command, settling: Settling) => Promise<Answer>,
  ): Promise<Answer> {
    const leagueId = leagueOf(call);
    return inTransaction(this.dataSource, call, async (manager) => {
      const [locked, stored] = await Promise.all([
        lockLeague(manager, leagueId),
        loadBooksInWashup(manager, leagueId, washupId),
      ]);
      return this.run(manager, call, locked, async (command) =>
        decide(command, await command.booksInWashup(washupId, stored)),
      );
    });
  }

  /** As `write`, for a league that the command's `save` brings into being. */
  createLeague<Answer>(
    call: Call,
    founding: Pick<League, 'name' | 'public'>,
    decide: Decide<Answer>,
  ): Promise<Answer> {
    return inTransaction(this.dataSource, call, async (manager) =>
      this.run(manager, call, await draftLeague(manager, founding), decide),
    );
  }

  private async run<Answer>(
    manager: EntityManager,
    call: Call,
    locked: Locked,
    decide: Decide<Answer>,
  ): Promise<Decision<Answer>> {
    const actor = await currentActor(manager, call.actor, locked.league);
    const command = new Command(manager, this.rulebooks, { ...call, actor }, locked);
    const answer = await decide(command);
    return { answer, statements: command.statements(answer) };
  }
}
