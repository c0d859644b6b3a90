import { useOwnServer } from '../support/own-server';
import type { Campaign } from './campaign';
import { playLeague } from './simulate';

const server = useOwnServer();

describe('a random league', () => {
  let log: Campaign['log'];
  beforeAll(async () => {
    ({ log } = await playLeague(server, { seed: 23, games: 19 }));
  });

  it('keeps every invariant through rounds, seasons, deals, corrections and refusals', () => {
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
      ]),
    );
    expect(log.length - done.length).toBeGreaterThan(10);
  });

  it('is replayed by its seed, step for step', async () => {
    const { log: replay } = await playLeague(server, { seed: 23, games: 3 });
    expect(replay.length).toBeGreaterThan(20);
    expect(replay).toEqual(log.slice(0, replay.length));
  });
});
