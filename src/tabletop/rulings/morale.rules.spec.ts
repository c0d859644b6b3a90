import { checkMorale, checksDue } from './morale.rules';

const noDice = () => {
  throw new Error('No roll was called for');
};
const check = (unit: any) => checkMorale(unit, noDice);

const CREWS = [
  ['green', 5, 5],
  ['regular', 4, 4],
  ['veteran', 3, 3],
  ['elite', 2, 3],
] as const;
const TABLE = {
  mech: [4, 2, null, null],
  protomech: [4, 2, null, null],
  vehicle: [6, 4, 2, null],
  aerospace: [6, 4, 2, null],
  infantry: [9, 6, 4, 2],
  battle_armor: [9, 6, 4, 2],
};
const CELLS = Object.entries(TABLE).flatMap(([type, targets]) =>
  CREWS.map(([rating, gunnery, piloting], column) => ({
    type,
    rating,
    gunnery,
    piloting,
    target: targets[column],
  })),
);

it.each(CELLS.filter(({ target }) => target !== null))(
  'passes a $rating $type at $target and fails it just under',
  ({ rating, target, ...unit }) => {
    const crippled = { ...unit, crippled: true };
    expect(check({ ...crippled, roll: target! + 3 })).toMatchObject({
      rating,
      target,
      passed: true,
    });
    expect(check({ ...crippled, roll: target! + 2 }).passed).toBe(false);
  },
);

it.each(CELLS.filter(({ target }) => target === null))(
  'asks no check of a $rating $type, whatever the modifiers',
  ({ rating, target, ...unit }) => {
    const beset = { ...unit, crippled: true, inferno: true };
    expect(check(beset)).toMatchObject({
      rating,
      target,
      roll: null,
      passed: true,
      passesIn36: 36,
    });
    expect(check({ ...beset, roll: 2 }).passed).toBe(true);
    expect(checksDue({ ...beset, lanceMateDestroyed: true } as any).checks).toEqual([]);
  },
);

const GREEN = { type: 'mech', gunnery: 5, piloting: 5 } as const;

it('fails a crippled 5/5 mech on a 6, with 21 chances in 36', () => {
  expect(check({ ...GREEN, crippled: true, roll: 6 })).toEqual({
    rating: 'green',
    target: 4,
    modifier: -3,
    roll: 6,
    rolledBy: 'table',
    passed: false,
    passesIn36: 21,
  });
});

it.each([
  ['mech', -1],
  ['protomech', -1],
  ['vehicle', -1],
  ['aerospace', -1],
  ['infantry', -3],
  ['battle_armor', -3],
])('gives a %s %d for an inferno', (type, modifier) => {
  expect(check({ ...GREEN, type, inferno: true, roll: 7 }).modifier).toBe(modifier);
});

it('lets no roll pass or fail by itself', () => {
  const doomed = { ...GREEN, type: 'infantry', crippled: true, inferno: true, roll: 12 };
  expect(check(doomed)).toMatchObject({ modifier: -6, passed: false, passesIn36: 0 });
  expect(check({ ...GREEN, gunnery: 4, roll: 2 })).toMatchObject({ passed: true, passesIn36: 36 });
});

it('rolls two dice when the table has not', () => {
  const dice = jest.fn().mockReturnValueOnce(1).mockReturnValueOnce(4);
  expect(checkMorale(GREEN, dice)).toMatchObject({ roll: 5, rolledBy: 'server', passed: true });
  expect(dice.mock.calls).toEqual([[6], [6]]);
});

it.each([
  [{}, []],
  [{ crippled: true }, []],
  [{ structuralDamage: true }, []],
  [{ lanceMateDestroyed: true }, [['lance_mate_destroyed', 0]]],
  [{ crippled: true, structuralDamage: true }, [['crippling_damage', -3]]],
  [{ becameCrippled: true, structuralDamage: true }, [['crippling_damage', -3]]],
  [{ inferno: true }, [['inferno', -1]]],
  [
    { lanceMateDestroyed: true, becameCrippled: true, inferno: true },
    [
      ['lance_mate_destroyed', -3],
      ['crippling_damage', -3],
      ['inferno', -4],
    ],
  ],
])('after %j calls for %j', (events, due) => {
  const { checks } = checksDue({ ...GREEN, ...events });
  expect(checks.map(({ cause, modifier }) => [cause, modifier])).toEqual(due);
});
