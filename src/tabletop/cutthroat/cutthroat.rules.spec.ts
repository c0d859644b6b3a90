import fc from 'fast-check';
import { TestGame } from '../../../test/tabletop/test-game';

const placements = (...ships: number[]) => ({
  placements: ships.map((ship) => ({ ship, hex: `0${ship}01`, facing: 'A' })),
});

/** Ships 1, 3 and 5 have 100 BPV, and 2, 4 and 6 have 125. */
function chosen(dice?: (sides: number) => number) {
  const game = new TestGame('cutthroat', dice);
  for (const id of 'cab') game.move(id, 'choose_empire', { empire: 'gorn', bpv: [100, 125] });
  return game;
}

const inPlay = () =>
  chosen()
    .move('a', 'seal_placements', placements(1, 2))
    .move('b', 'seal_placements', placements(3, 4))
    .move('c', 'seal_placements', placements(6, 5));

const scores = (game: TestGame) => game.view.state.players.map(({ exactScore }: any) => exactScore);
const shares = (a: number, b: number) => [
  { memberId: 'a', damage: a },
  { memberId: 'b', damage: b },
];

it.each([
  ['federation', 125, ['DW', 'NCLa+']],
  ['maesron', 108, ['DD', 'CA']],
])('lets the %s have 100 and %d BPV, and no more', (empire, most, names) => {
  const game = new TestGame('cutthroat');
  expect(game.refusal('a', 'choose_empire', { empire, bpv: [100.01, most] })).toBe(
    'force_too_large',
  );
  game.move('a', 'choose_empire', { empire, bpv: [100, most] });
  expect(game.view.state.ships.map(({ name }: any) => name)).toEqual(names);
});

it('draws every order of sections from a different fall of the dice', () => {
  const falls = fc.tuple(...[6, 5, 4, 3, 2, 1].map((max) => fc.integer({ min: 1, max })));
  const fallFor = new Map<string, string>();
  fc.assert(
    fc.property(falls, (fall) => {
      const { ships } = chosen((sides) => fall[6 - sides]!).view.state;
      const draw = ships.map(({ section }: any) => section).join('');
      expect([...draw].sort().join('')).toBe('ABCDEF');
      expect(fallFor.get(draw) ?? fall.join()).toBe(fall.join());
      fallFor.set(draw, fall.join());
    }),
    { seed: 6, numRuns: 200 },
  );
});

it('lets an organizer substitute a ship before play, within the limit', () => {
  const game = chosen();
  const substitute = (bpv: number) =>
    game.refusal('organizer', 'substitute_ship', { ship: 2, name: 'CM', bpv });
  expect(substitute(126)).toBe('force_too_large');
  substitute(120);
  expect(game.view.state.ships[1]).toMatchObject({ name: 'CM', bpv: 120 });
  expect(inPlay().seenBy('organizer').legalMoves).toEqual(['set_handicap', 'void']);
});

it("takes placements only for a player's own ships", () => {
  expect(chosen().refusal('a', 'seal_placements', placements(1, 3))).toBe('piece_unavailable');
});

it('shares a ship of 125 BPV as 7.5 and 5 for 18 and 12 damage', () => {
  const game = inPlay().move('b', 'destroy_ship', { ship: 6, shares: shares(18, 12) });
  expect(game.view.state.scoring).toMatchObject([{ points: 7.5 }, { points: 5 }]);
  expect(game.refusal('a', 'destroy_ship', { ship: 6 })).toBe('piece_unavailable');
});

it('keeps thirds exact, where a level turns on them', () => {
  const game = inPlay().move('a', 'destroy_ship', { ship: 5, shares: shares(2, 1) });
  game.move('organizer', 'set_handicap', { memberId: 'c', points: 50 });
  game.move('organizer', 'set_handicap', { memberId: 'c', points: 10 });
  expect(scores(game)).toEqual(['20/3', '10/3', '10']);
  expect(game.view.state.players[2]).toMatchObject({ percent: 200, level: 'substantive_victory' });
});

it('gives the other two half each for a self-destruction', () => {
  expect(scores(inPlay().move('a', 'self_destruct', { ship: 2 }))).toEqual(['0', '25/4', '25/4']);
});

it('scores only against an enemy', () => {
  const game = inPlay();
  expect(game.refusal('a', 'score', { cause: 'shuttle', againstId: 'a' })).toBe('invalid_score');
  expect(game.refusal('a', 'score', { cause: 'shuttle', againstId: 'z' })).toBe('invalid_player');
  expect(game.refusal('a', 'destroy_ship', { ship: 1 })).toBe('invalid_score');
  expect(game.refusal('a', 'destroy_ship', { ship: 3, shares: shares(1, 1) })).toBe(
    'invalid_score',
  );
  expect(game.refusal('c', 'destroy_ship', { ship: 5, shares: shares(1, 1) })).toBe(
    'invalid_score',
  );
  expect(game.refusal('a', 'self_destruct', { ship: 3 })).toBe('piece_unavailable');
});

it('lets a player retract their own slip, but not a kill', () => {
  const game = inPlay()
    .move('a', 'score', { cause: 'internal_damage', againstId: 'b', count: 300 })
    .move('b', 'score', { cause: 'fighter_crippled', againstId: 'a' })
    .move('a', 'destroy_ship', { ship: 3 });
  expect(game.refusal('a', 'retract_score', { entry: 2 })).toBe('invalid_score');
  expect(game.refusal('a', 'retract_score', { entry: 3 })).toBe('invalid_score');
  expect(scores(game.move('a', 'retract_score', { entry: 1 }))).toEqual(['10', '1', '0']);
});

it('waits for a player who fights on, so that the last two can destroy each other', () => {
  const game = inPlay();
  for (const ship of [3, 5, 6]) game.move('a', 'destroy_ship', { ship });
  game
    .move('b', 'destroy_ship', { ship: 1 })
    .move('a', 'destroy_ship', { ship: 4, fightsOn: true });
  game.move('b', 'destroy_ship', { ship: 2, fightsOn: true });
  expect(game.view).toMatchObject({ status: 'active', waitingOn: ['a', 'b'] });
  expect(game.move('b', 'declare_out').view.result).toEqual({
    ending: 'no_enemy_left',
    winnerId: 'a',
  });
  expect(scores(game)).toEqual(['45', '45/2', '0']);
});

it("goes on after one concession, scoring that player's ships as self-destroyed", () => {
  const game = inPlay().move('a', 'score', { cause: 'internal_damage', againstId: 'b', count: 99 });
  game.move('a', 'concede');
  expect(scores(game)).toEqual(['99', '45/4', '45/4']);
  expect(game.seenBy('a')).toMatchObject({ status: 'active', legalMoves: [] });
  expect(game.move('b', 'concede').view.result).toEqual({ ending: 'no_enemy_left', winnerId: 'c' });
});

it('ends with no winner, and reveals nothing, on a concession before play', () => {
  const { view } = chosen().move('a', 'seal_placements', placements(1, 2)).move('b', 'concede');
  expect(view.result).toEqual({ ending: 'concession', winnerId: null });
  expect(view.state.ships[0].placement).toBeNull();
});
