import fc from 'fast-check';
import { TestGame } from '../../../test/tabletop/test-game';
import { sum } from '../../core/money';
import { COFFINS } from './state.rules';

const tokensIn = (holders: { tokens: number }[]) => sum(holders.map(({ tokens }) => tokens));

/** `b` picks first. Each zone coffin holds 5; `a` has models 1 to 3 and `b` has model 4. */
function inPlay(dice?: () => number) {
  return new TestGame('bidding_war', dice)
    .move('b', 'pick_coffin', { coffin: 'first_player_zone' })
    .move('a', 'seal_allocation', { tokens: 0 })
    .move('b', 'seal_allocation', { tokens: 5 })
    .move('a', 'pick_coffin', { coffin: 'second_player_zone' })
    .move('a', 'seal_allocation', { tokens: 5 })
    .move('b', 'pick_coffin', { coffin: 'centerline_1' })
    .move('a', 'pick_coffin', { coffin: 'centerline_2' })
    .move('a', 'add_model', { name: 'Doctor', specialist: true })
    .move('a', 'add_model', { name: 'Mule', baggage: true })
    .move('a', 'add_model', { name: 'Hacker', hacker: true })
    .move('b', 'add_model', { name: 'Engineer', specialist: true });
}

const extract = (game: TestGame, model: number, tokens: number, more = {}) =>
  game.refusal('a', 'extract_tokens', { model, tokens, coffin: 'second_player_zone', ...more });

it('puts 10 tokens on the table, however the players allocate', () => {
  const wishes = fc.array(fc.nat(5), { minLength: 8, maxLength: 8 });
  const order = fc.shuffledSubarray([...COFFINS], { minLength: 5 });
  fc.assert(
    fc.property(order, wishes, fc.boolean(), (coffins, wanted, secondSealsFirst) => {
      const game = new TestGame('bidding_war');
      const left: Record<string, number> = { a: 5, b: 5 };
      for (const [index, picker] of ['b', 'a', 'b', 'a'].entries()) {
        game.move(picker, 'pick_coffin', { coffin: coffins[index] });
        for (const id of (secondSealsFirst ? ['b', 'a'] : ['a', 'b']).filter(
          (each) => left[each],
        )) {
          const tokens = wanted.pop()! % (left[id]! + 1);
          game.move(id, 'seal_allocation', { tokens });
          left[id]! -= tokens;
        }
      }
      const { state } = game.view;
      expect(state.phase).toBe('play');
      expect(tokensIn(state.coffins)).toBe(10);
      expect(state.allocations[4]).toEqual({
        coffin: coffins[4],
        pickedById: null,
        shares: [
          { memberId: 'a', tokens: left.a },
          { memberId: 'b', tokens: left.b },
        ],
      });
    }),
    { seed: 6, numRuns: 300 },
  );
});

it('takes each coffin once, and a sealed number as final', () => {
  const game = new TestGame('bidding_war');
  expect(game.refusal('a', 'pick_coffin', { coffin: 'centerline_1' })).toBe('not_your_turn');
  game.move('b', 'pick_coffin', { coffin: 'centerline_1' });
  expect(game.refusal('a', 'seal_allocation', { tokens: 6 })).toBe('insufficient_tokens');
  game.move('a', 'seal_allocation', { tokens: 2 });
  expect(game.refusal('a', 'seal_allocation', { tokens: 1 })).toBe('not_your_turn');
  game.move('b', 'seal_allocation', { tokens: 1 });
  expect(game.view.state.coffins[0]).toMatchObject({ coffin: 'centerline_1', tokens: 3 });
  expect(game.refusal('a', 'pick_coffin', { coffin: 'centerline_1' })).toBe('coffin_picked');
});

it('opens the far coffin, then the centerline, then all, and ends after round 3', () => {
  const game = inPlay();
  expect(extract(game, 1, 1, { coffin: 'first_player_zone' })).toBe('coffin_closed');
  const open = [...'ababab'].map((id) => {
    const { coffins } = game.view.state;
    game.move(id, 'end_turn');
    return coffins.filter((each: any) => each.open).map((each: any) => each.coffin);
  });
  const centerline = ['centerline_1', 'centerline_2', 'centerline_3'];
  expect(open).toEqual([
    ['second_player_zone'],
    ['first_player_zone'],
    [...centerline, 'second_player_zone'],
    [...centerline, 'first_player_zone'],
    COFFINS,
    COFFINS,
  ]);
  expect(game.view.result).toEqual({ ending: 'last_round', winnerId: null });
});

it('lets only your own specialists extract, in your own turn', () => {
  const game = inPlay();
  expect(extract(game, 2, 1)).toBe('not_a_specialist');
  expect(extract(game, 1, 1, { wip: 13 })).toBe('not_a_specialist');
  expect(extract(game, 4, 1)).toBe('piece_unavailable');
  expect(
    game.refusal('b', 'extract_tokens', { model: 4, tokens: 1, coffin: 'first_player_zone' }),
  ).toBe('not_your_turn');
  expect(extract(game, 3, 3)).toBeUndefined();
  expect(extract(game, 1, 3)).toBe('insufficient_tokens');
});

it.each([
  [{ roll: 13 }, 'table', 2],
  [{ roll: 14 }, 'table', 0],
  [{}, 'server', 0],
])('judges a hacker of WIP 13 on %j', (roll, rolledBy, tokens) => {
  const game = inPlay(() => 20);
  extract(game, 3, 2, { wip: 13, ...roll });
  expect(game.view.state.wipRolls).toMatchObject([{ rolledBy, passed: tokens > 0 }]);
  expect(game.view.state.models[2].tokens).toBe(tokens);
});

it('limits a model to 3 tokens, 5 with Baggage, and none as a marker', () => {
  const game = inPlay();
  expect(extract(game, 1, 4)).toBe('cannot_carry');
  extract(game, 1, 3);
  expect(game.refusal('a', 'set_model_state', { model: 1, state: 'marker' })).toBe('cannot_carry');
  expect(game.refusal('a', 'take_tokens', { model: 1, from: 1, tokens: 1 })).toBe(
    'piece_unavailable',
  );
  game.move('a', 'take_tokens', { model: 2, from: 1, tokens: 3 });
  game.move('a', 'set_model_state', { model: 3, state: 'marker' });
  expect(extract(game, 3, 1)).toBe('cannot_carry');
  extract(game, 1, 2);
  game.move('a', 'take_tokens', { model: 2, from: 1, tokens: 2 });
  expect(game.view.state.models.slice(0, 2)).toMatchObject([
    { tokens: 0 },
    { tokens: 5, capacity: 5 },
  ]);
});

it("leaves a fallen model's tokens for anyone, and ends on a Retreat", () => {
  const game = inPlay();
  extract(game, 1, 3);
  game.move('a', 'end_turn').move('a', 'set_model_state', { model: 1, state: 'down' });
  expect(game.refusal('b', 'pick_up_tokens', { model: 4, tokens: 4 })).toBe('insufficient_tokens');
  game.move('b', 'pick_up_tokens', { model: 4, tokens: 2 }).move('b', 'end_turn');
  expect(game.refusal('a', 'pick_up_tokens', { model: 1, tokens: 1 })).toBe('cannot_carry');
  expect(game.move('a', 'end_turn', { beganInRetreat: true }).view).toMatchObject({
    state: { looseTokens: 1, players: [{ score: 0 }, { score: 2 }] },
    result: { ending: 'retreat', winnerId: 'b' },
  });
});
