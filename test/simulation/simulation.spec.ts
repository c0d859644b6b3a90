import { useOwnServer } from '../support/own-server';
import type { Campaign } from './campaign';
import { playLeague } from './simulate';

const server = useOwnServer();

/** Between them, these two leagues make every move that the first test lists. */
const SEEDS = [23, 21];

describe('a random league', () => {
  const logs: Campaign['log'][] = [];
  for (const seed of SEEDS) {
    beforeAll(async () => void logs.push((await playLeague(server, { seed, games: 19 })).log));
  }

  it('keeps every invariant through rounds, seasons, deals, corrections and refusals', () => {
    const log = logs.flat();
    const done = log.filter(({ outcome }) => outcome === 'done');
    expect(done.map(({ name }) => name)).toEqual(
      expect.arrayContaining([
        'run',
        'stage',
        'answer_ransom',
        'undo',
        'amend',
        'reopen',
        'rewind',
        'void',
        'change_rules',
        'join',
        'round_with_bye',
        'round_with_ally',
        'season_of_all',
        'change_terms',
        'report_part',
        'withdraw',
        'forfeit',
        'brief',
        'add_table',
        'let_it_count',
        'orders',
        'play_on',
        'hand_over',
        'forget',
        'relabel',
        'connect_tool',
        'reconcile',
        'go_back',
        'brief_table',
        'change_time_zone',
      ]),
    );
    expect(log.map(({ outcome }) => outcome)).toEqual(
      expect.arrayContaining(['force_too_large', 'already_seated']),
    );
    expect(log.length - done.length).toBeGreaterThan(10);
  });

  it('is replayed by its seed, step for step', async () => {
    const { log: replay } = await playLeague(server, { seed: SEEDS[0]!, games: 3 });
    expect(replay.length).toBeGreaterThan(20);
    expect(replay).toEqual(logs[0]!.slice(0, replay.length));
  });
});
