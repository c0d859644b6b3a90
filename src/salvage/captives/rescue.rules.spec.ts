import type { UnitSketch } from '../../../test/support/books';
import { type GameSketch, play } from '../../../test/support/games';

const wrecked = (...rescueRolls: number[]) => ({ fate: 'wrecked', rescueRolls }) as const;

/** The rescue of the crew of `a`, stranded on a field that nobody holds. */
function rescueOf(a: UnitSketch, atTable: number[], game: GameSketch = {}) {
  const results = { a: wrecked(...atTable), ...game.attacker?.results };
  const attacker = { ...game.attacker, units: { a, ...game.attacker?.units }, results };
  return play({ fieldHeldBy: 'nobody', ...game, attacker }).mission.contracts[0].rescues[0];
}
const table = (value: number) => ({ value, rolledBy: 'table' });
const server = (value: number) => ({ value, rolledBy: 'server' });

describe('a rescue', () => {
  it('needs no roll on a field that the side holds, and ignores any that was made', () => {
    const recovered = { pilotId: 'a-crew', target: null, rolls: [], result: 'recovered' };
    expect(rescueOf({}, [1], { fieldHeldBy: 'attacker' })).toEqual(recovered);
  });

  it.each([
    [3, 'captured'],
    [4, 'rescued'],
  ])('needs 4: a %d is %s', (roll, result) => {
    expect(rescueOf({}, [roll])).toMatchObject({ target: 4, rolls: [table(roll)], result });
  });

  it('is for stranded crews only', () => {
    const results = { a: { crew: 'killed' }, b: { fate: 'annihilated' } } as const;
    const attacker = { units: { a: {}, b: {}, c: {} }, results };
    expect(play({ fieldHeldBy: 'nobody', attacker }).mission.contracts[0].rescues).toEqual([]);
  });

  it('is rolled by the server when the table did not, and says so', () => {
    expect(rescueOf({}, [], { dice: [5] })).toMatchObject({
      rolls: [server(5)],
      result: 'rescued',
    });
  });

  it('is rolled for by an attacker that succeeded in a raid, since the defender holds the field', () => {
    const game = { type: 'extraction', fieldHeldBy: undefined } as const;
    expect(rescueOf({}, [1], game).result).toBe('captured');
  });
});

describe('an active probe', () => {
  const units = { probe: { design: 'scout' } } as const;

  it.each([
    [2, 'captured'],
    [3, 'rescued'],
  ])(
    'anywhere in the force lowers the target to 3, even if it died: a %d is %s',
    (roll, result) => {
      const attacker = { units, results: { probe: { fate: 'annihilated' } } } as const;
      expect(rescueOf({}, [roll], { attacker })).toMatchObject({ target: 3, result });
    },
  );

  it("does not help from home, or from the enemy's force", () => {
    expect(rescueOf({}, [3], { attacker: { units, unitIds: ['a'] } }).target).toBe(4);
    expect(rescueOf({}, [3], { defender: { units } }).target).toBe(4);
  });
});

describe('full-head ejection', () => {
  const ejector = { design: 'ejector' } as const;

  it.each([
    [[3, 4], [], [table(3), table(4)], 'rescued'],
    [[3, 3, 6], [], [table(3), table(3)], 'captured'],
    [[4, 1], [], [table(4)], 'rescued'],
    [[1], [6], [table(1), server(6)], 'rescued'],
    [[], [1, 2], [server(1), server(2)], 'captured'],
  ])('rolls again once, on a failure: %j at the table, then %j', (atTable, dice, rolls, result) => {
    expect(rescueOf(ejector, atTable, { dice })).toMatchObject({ rolls, result });
  });

  it("helps only a mech's own crew", () => {
    const once = { rolls: [table(1)], result: 'captured' };
    expect(rescueOf({}, [1, 6], { attacker: { units: { ejector } } })).toMatchObject(once);
    expect(rescueOf({ design: 'tank', fullHeadEjection: true }, [1, 6])).toMatchObject(once);
  });
});

describe('the prisoner swap', () => {
  it.each([
    [1, ['swapped', 'rescued', 'swapped'], ['swapped']],
    [6, ['captured', 'rescued', 'captured'], ['rescued']],
  ])('needs captives on both sides, in any numbers: the defender rolls %d', (roll, red, blue) => {
    const results = { a: wrecked(1), b: wrecked(6), c: wrecked(2) };
    const { mission } = play({
      fieldHeldBy: 'nobody',
      attacker: { units: { a: {}, b: {}, c: {} }, results },
      defender: { results: { x: wrecked(roll) } },
    });
    expect(mission.contracts[0].rescues.map(({ result }) => result)).toEqual(red);
    expect(mission.contracts[1].rescues.map(({ result }) => result)).toEqual(blue);
  });

  it('does not count a captive from an earlier game', () => {
    const defender = { pilots: { held: { status: 'captive', captorId: 'red' } } } as const;
    expect(rescueOf({}, [1], { defender }).result).toBe('captured');
  });
});
