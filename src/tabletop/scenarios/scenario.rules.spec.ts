import { TestGame } from '../../../test/tabletop/test-game';
import { legalMoves, MAX_MOVES } from './scenario.rules';

it('can only be conceded or voided once its log is full', () => {
  const game = new TestGame('rescue').move('a', 'bid', { tons: 100 });
  game.scenario.moves = Array(MAX_MOVES).fill(game.scenario.moves[0]);
  expect(game.refusal('b', 'drop_out')).toBe('move_not_legal');
  expect(game.seenBy('organizer').legalMoves).toEqual(['void']);
  expect(game.move('b', 'concede').view.result).toEqual({ ending: 'concession', winnerId: 'a' });
});

it('offers no move to a player who has since become an auditor', () => {
  expect(legalMoves(new TestGame('rescue').scenario, { id: 'a', role: 'auditor' })).toEqual([]);
});
