import fc from 'fast-check';
import { TestGame } from '../../../test/tabletop/test-game';
import { variantOf } from '../../http/input/union';
import { readAs } from '../../http/input/validate';
import { MOVE_TYPES, MoveDto } from './moves.dto';
import { SCENARIO_KINDS } from './scenario.rules';

const UUIDS = [1, 2, 3].map((seat) => `00000000-0000-4000-8000-00000000000${seat}`);

const choicesOf = (game: TestGame, reader: string, type: string): any[] =>
  game.seenBy(reader).options.find((option: any) => option.type === type).choices;

const faultsIn = (move: object) => readAs(variantOf(MoveDto, move), move).faults;

/** What a screen could send for a choice: the move as offered, and at each end of its range. */
const movesIn = ({ move, range }: any) =>
  range
    ? [move, ...[range.min, range.max].map((end) => ({ ...move, [range.field]: end }))]
    : [move];

function expectTrueToItsWord(game: TestGame, by: string, choice: any) {
  const { move, allowed, code, detail, range } = choice;
  if (!allowed) return expect(game.trial(by, move)).toMatchObject({ code, message: detail });
  for (const each of movesIn(choice)) {
    expect([game.trial(by, each), faultsIn(each)]).toEqual([null, []]);
  }
  if (!range) return;
  const step = range.field === 'bpv' ? 0.01 : 1;
  const over = { ...move, [range.field]: Number((range.max + step).toFixed(2)) };
  const under = { ...move, [range.field]: range.min - step };
  for (const beyond of [over, under]) {
    expect(game.trial(by, beyond) ?? faultsIn(beyond)[0]).toBeDefined();
  }
}

it('offers what succeeds, and gives the true reason for the rest, all through any game', () => {
  const offered = new Set<string>();
  const picks = fc.infiniteStream(fc.noBias(fc.nat(9999)));
  const anyGame = fc.property(fc.constantFrom(...SCENARIO_KINDS), picks, (kind, stream) => {
    const below = (count: number) => stream.next().value % count;
    const oneOf = <Item>(items: Item[]) => items[below(items.length)]!;
    const game = new TestGame(kind, (sides) => below(sides) + 1, UUIDS);
    for (let step = 0; step < 45 && game.scenario.status === 'active'; step++) {
      const open = [...game.scenario.memberIds, 'organizer'].flatMap((by) => {
        const { options, legalMoves } = game.seenBy(by);
        expect(options.map(({ type }: any) => type)).toEqual(legalMoves);
        return options.flatMap(({ type, choices }: any) => {
          for (const choice of choices) expectTrueToItsWord(game, by, choice);
          const allowed = choices.filter((choice: any) => choice.allowed);
          if (allowed.length > 0) offered.add(type);
          return allowed.length > 0 && !['concede', 'void'].includes(type) ? [{ by, allowed }] : [];
        });
      });
      const { by, allowed } = oneOf<any>(open);
      const move = oneOf(movesIn(oneOf(allowed)));
      // Players make up their own models, and few games end in Retreat.
      const extras: any = {
        add_model: { hacker: below(3) > 0, baggage: below(2) > 0, marker: below(6) === 0 },
        end_turn: { beganInRetreat: below(10) === 0 },
      };
      game.move(by, move.type, { ...move, ...extras[move.type] });
    }
  });
  fc.assert(anyGame, { seed: 16, numRuns: 12 });
  expect([...offered].sort()).toEqual(MOVE_TYPES.toSorted());
});

it('offers a bid from 20 tons to 5 under the last', () => {
  const game = new TestGame('rescue').move('a', 'bid', { tons: 100 });
  expect(choicesOf(game, 'b', 'bid')).toMatchObject([
    { range: { field: 'tons', min: 20, max: 95 } },
  ]);
});

it('offers the same tokens whatever the opponent has sealed', () => {
  const [afterNone, afterAll] = [0, 5].map((tokens) => {
    const game = new TestGame('bidding_war').move('b', 'pick_coffin', { coffin: 'centerline_1' });
    return choicesOf(game.move('a', 'seal_allocation', { tokens }), 'b', 'seal_allocation');
  });
  expect(afterNone).toMatchObject([{ range: { min: 0, max: 5 } }]);
  expect(afterAll).toEqual(afterNone);
});

it('offers moves for the latest 30 models of a player who has added more', () => {
  const game = new TestGame('bidding_war');
  Object.assign(game.scenario.state, { phase: 'play' });
  for (let count = 0; count < 35; count++) game.move('a', 'add_model', { name: 'Ghulam' });
  const models = choicesOf(game, 'a', 'pick_up_tokens').map(({ move }) => move.model);
  expect([models.length, models[0], models.at(-1)]).toEqual([30, 6, 35]);
});
