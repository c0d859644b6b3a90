import { amountsIn, DAVION, KURITA } from '../../../test/support/books';
import { attackerOf, play } from '../../../test/support/games';
import { notesOf } from '../../../test/support/settling';
import { pointsWith } from '../../core/posting';

describe('the faction points stage', () => {
  it.each([
    ['small', 'success', [2], [1]],
    ['medium', 'success', [3], [2]],
    ['large', 'success', [4], [3]],
    ['small', 'failure', [-1], [-1]],
    ['medium', 'failure', [-2], [-2]],
    ['large', 'failure', [-3], [-3]],
    ['small', 'draw', [], []],
    ['medium', 'draw', [], []],
    ['large', 'draw', [], []],
  ] as const)('in a %s %s gives the attacker %j, the defender %j', (size, outcome, won, held) => {
    const game = play({ size, attacker: { outcome }, defender: { outcome } });
    expect(amountsIn(game.attacker.at('faction_points').run())).toEqual(won);
    expect(amountsIn(game.defender.at('faction_points').run())).toEqual(held);
  });

  it("changes the points with the side's employer alone, and has no ceiling", () => {
    const side = attackerOf({ points: { [DAVION]: 500, [KURITA]: 2 } });
    const books = side.at('faction_points').run();
    expect([pointsWith(books, DAVION), pointsWith(books, KURITA)]).toEqual([503, 2]);
    expect(books.movements).toMatchObject([
      { asset: 'faction_points', category: 'mission_result', faction: DAVION, balance: 503 },
    ]);
  });

  describe('at the floor of -5, after a failure worth -2', () => {
    const failFrom = (points: number) =>
      attackerOf({ points: { [DAVION]: points }, outcome: 'failure' })
        .at('faction_points')
        .run();

    it.each([
      [-3, [-2], -5],
      [-4, [-1], -5],
      [-5, [], -5],
      [-7, [], -7],
    ])('from %d posts the change really applied, %j, and leaves %d', (from, amounts, left) => {
      const books = failFrom(from);
      expect([amountsIn(books), pointsWith(books, DAVION)]).toEqual([amounts, left]);
    });

    it('notes the floor only when it cut the change short', () => {
      expect(notesOf(failFrom(-3), 'faction_points')).toEqual([]);
      expect(notesOf(failFrom(-5), 'faction_points')).toEqual([['floor_reached', null]]);
    });
  });

  it('lets a company climb from the floor by the whole change', () => {
    const side = attackerOf({ points: { [DAVION]: -5 } }).at('faction_points');
    expect(pointsWith(side.run(), DAVION)).toBe(-2);
  });
});
