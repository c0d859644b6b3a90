import { type LeagueResults, standingsOf } from './standings.rules';

const company = (id: string, ownerId: string, status: 'active' | 'folded' = 'active') => ({
  id,
  ownerId,
  name: id,
  status,
  treasury: 10,
});

const SEASON: LeagueResults = {
  members: ['organizer', 'gone', 'level', 'alike', 'rich', 'winner'].map((id) => ({
    id,
    name: id,
  })),
  companies: [
    company('G', 'gone', 'folded'),
    company('L', 'level'),
    company('A', 'alike'),
    company('R', 'rich'),
    company('W1', 'winner', 'folded'),
    company('W2', 'winner'),
  ],
  tallies: [
    { companyId: 'W1', outcome: 'success', games: 2 },
    { companyId: 'W2', outcome: 'draw', games: 1 },
    { companyId: 'G', outcome: 'failure', games: 3 },
  ],
  netWorths: new Map(Object.entries({ L: 50, A: 50, R: 90, W2: -5 })),
  pointsFor: { success: 3, draw: 1, failure: 0 },
};

it('ranks those who have run a company by points, then net worth, and lets equals share', () => {
  expect(standingsOf(SEASON).map(({ rank, memberId, points }) => [rank, memberId, points])).toEqual(
    [
      [1, 'winner', 7],
      [2, 'rich', 0],
      [3, 'level', 0],
      [3, 'alike', 0],
      [5, 'gone', 0],
    ],
  );
});

it('leaves a player who folded for good their games, and no money', () => {
  expect(standingsOf(SEASON).at(-1)).toMatchObject({
    companyId: null,
    games: 3,
    folds: 1,
    treasury: 0,
    netWorth: 0,
  });
});
