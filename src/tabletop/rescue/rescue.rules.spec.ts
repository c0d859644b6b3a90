import { TestGame } from '../../../test/tabletop/test-game';
import { refusalFrom } from '../../core/refusal';
import { assertWeatherPlan } from './weather.rules';

const mech = (tons: number, command = false) => ({ name: 'Mech', tons, command });

/** `a` plays the Rescue party with 100 tons, and `b` the Guards. */
const afterBidding = () =>
  new TestGame('rescue').move('a', 'bid', { tons: 100 }).move('b', 'drop_out');

const inPlay = () =>
  afterBidding()
    .move('b', 'declare_force', { mechs: [mech(80, true), mech(80, true), mech(80)] })
    .move('a', 'declare_force', { mechs: [mech(50), mech(50)] })
    .move('a', 'seal_weather', { plan: 'RCCRRCRCCR' });

function playTurn(game: TestGame, party = {}, guards = {}) {
  if (game.view.state.weather === null) game.move('a', 'reveal_weather');
  game.move('a', 'report_turn', { nearHole: false, ...party });
  return game.move('b', 'report_turn', { nearHole: true, ...guards }).view;
}

const destroyed = (...numbers: number[]) => ({
  mechs: numbers.map((number) => ({ number, destroyed: true })),
});

it('accepts 194 of the 1,024 weather plans', () => {
  const plans = Array.from({ length: 1024 }, (_, bits) =>
    bits.toString(2).padStart(10, '0').replaceAll('0', 'C').replaceAll('1', 'R'),
  );
  const accepted = plans.filter((plan) => !refusalFrom(() => assertWeatherPlan(plan)));
  expect(accepted).toHaveLength(194);
  expect(accepted).toContain('CCCRRRCCRR');
  expect(accepted).not.toContain('CRRRRCCRCC');
});

describe('bidding', () => {
  it.each([
    [1, 'a'],
    [2, 'b'],
  ])('is opened, on a coin of %d, by %s, who must bid', (coin, opener) => {
    const game = new TestGame('rescue', () => coin);
    expect(game.view.waitingOn).toEqual([opener]);
    expect(game.refusal(opener, 'drop_out')).toBe('move_not_legal');
  });

  it('goes down by 5 tons or more, in turn, and never under 20', () => {
    const game = new TestGame('rescue');
    expect(game.refusal('a', 'bid', { tons: 19 })).toBe('invalid_bid');
    game.move('a', 'bid', { tons: 30 });
    expect(game.refusal('a', 'bid', { tons: 25 })).toBe('not_your_turn');
    expect(game.refusal('b', 'bid', { tons: 26 })).toBe('invalid_bid');
    game.move('b', 'bid', { tons: 25 }).move('a', 'bid', { tons: 20 });
    expect(game.seenBy('b').legalMoves).toEqual(['drop_out', 'concede']);
    expect(game.move('b', 'drop_out').view.state).toMatchObject({
      guards: { memberId: 'b', maxTons: 240 },
      rescueParty: { memberId: 'a', maxTons: 20 },
    });
  });
});

it('checks the Guards, and then the Rescue party, against their limits', () => {
  const game = afterBidding();
  const declare = (by: string, ...mechs: object[]) => game.refusal(by, 'declare_force', { mechs });
  expect(declare('a', mech(50))).toBe('not_your_turn');
  expect(declare('b', mech(100, true), mech(100), mech(41))).toBe('force_too_large');
  expect(declare('b', mech(100))).toBe('invalid_force');
  expect(declare('b', mech(100, true), mech(100), mech(40))).toBeUndefined();
  expect(declare('a', mech(50), mech(51))).toBe('force_too_large');
  expect(declare('a', mech(50, true))).toBe('invalid_force');
  expect(declare('a', mech(50), mech(50))).toBeUndefined();
});

it('reveals one letter a turn, and is clear from turn 11', () => {
  const game = inPlay();
  expect(game.refusal('b', 'report_turn', { nearHole: true })).toBe('move_not_legal');
  game.move('a', 'reveal_weather');
  expect(game.view.state).toMatchObject({
    revealedWeather: 'R',
    weather: 'rain',
    maxAttackRange: 6,
  });
  expect(game.refusal('a', 'reveal_weather')).toBe('move_not_legal');
  expect(playTurn(game).state).toMatchObject({ turn: 2, revealedWeather: 'R', weather: null });
  for (let turn = 2; turn <= 10; turn++) playTurn(game);
  expect(game.view.state).toMatchObject({
    turn: 11,
    revealedWeather: 'RCCRRCRCCR',
    weather: 'clear',
    maxAttackRange: null,
  });
  expect(game.view.waitingOn).toEqual(['a', 'b']);
});

it('brings Shemyazaz once, when neither side is near the hole', () => {
  const game = inPlay();
  expect(playTurn(game, { nearHole: true }, { nearHole: false }).state.holeClosedOnTurn).toBeNull();
  playTurn(game, {}, { nearHole: false });
  const { state } = playTurn(game, {}, { nearHole: false });
  expect(state.holeClosedOnTurn).toBe(2);
  expect(state.rescueParty.mechs.map(({ name }: any) => name)).toEqual([
    'Mech',
    'Mech',
    'Shemyazaz',
  ]);
});

const GUARDS_WIN = { ending: 'rescue_party_lost', winnerId: 'b' };
const PARTY_WINS = { ending: 'command_mechs_lost', winnerId: 'a' };

it.each([
  ['one mech left on each side', destroyed(1), destroyed(1, 3), null],
  ['the party destroyed', destroyed(1, 2), {}, GUARDS_WIN],
  [
    'the party legless or undeployed',
    {
      mechs: [
        { number: 1, hasLeg: false },
        { number: 2, deployed: false },
      ],
    },
    {},
    GUARDS_WIN,
  ],
  ['the Command mechs destroyed', {}, destroyed(1, 2), PARTY_WINS],
  ['both at once', destroyed(1, 2), destroyed(1, 2), GUARDS_WIN],
  [
    'both, as Shemyazaz arrives',
    destroyed(1, 2),
    { ...destroyed(1, 2), nearHole: false },
    PARTY_WINS,
  ],
])('tests for victory with %s', (_, party, guards, result) => {
  expect(playTurn(inPlay(), party, guards).result).toEqual(result);
});

it('knows no mech outside the force, and no repairs', () => {
  const game = inPlay();
  playTurn(game, destroyed(1), { mechs: [{ number: 1, hasLeg: false }] });
  game.move('a', 'reveal_weather');
  const report = (by: string, change: object) =>
    game.refusal(by, 'report_turn', { nearHole: true, mechs: [change] });
  expect(report('a', { number: 3, destroyed: true })).toBe('piece_unavailable');
  expect(report('a', { number: 1, destroyed: false })).toBe('piece_unavailable');
  expect(report('b', { number: 1, hasLeg: true })).toBe('piece_unavailable');
});
