import fc from 'fast-check';
import { FATES, FIELD_HOLDERS, OUTCOMES, SALVAGE_RIGHTS, SIZES } from '../../src/core/mission';
import { DAVION, KURITA, type UnitSketch } from './books';
import type { GameSketch, SideSketch } from './games';

type Result = NonNullable<SideSketch['results']>[string];

const die = fc.integer({ min: 1, max: 6 });
const skill = fc.nat(8);
const cbills = fc.oneof(fc.nat(5_000_000), fc.integer({ min: 0, max: 1e12 }));
const hull = {
  armorDamaged: fc.boolean(),
  internalDamaged: fc.boolean(),
  locationsLost: fc.nat(1),
};

const machine = (damage: fc.Arbitrary<Result['damage']>) =>
  fc.record({ fate: fc.constantFrom(...FATES), rescueRolls: fc.tuple(die, die), damage });

const RESULTS: Record<string, fc.Arbitrary<Result>> = {
  mech: machine(fc.record({ ...hull, engineHits: fc.nat(3), gyroHits: fc.nat(3) })),
  ejector: machine(fc.record(hull)),
  tank: machine(fc.record({ ...hull, motiveHits: fc.nat(4) })),
  squad: fc.record({ damage: fc.record({ troopersLost: fc.nat(4) }) }),
};

const fighter = fc
  .constantFrom(...(['mech', 'ejector', 'tank', 'squad'] as const))
  .chain((design) =>
    fc.record({
      unit: fc.record({
        design: fc.constant(design),
        cost: cbills,
        crew: fc.record({ gunnery: skill, piloting: skill, skillPoints: fc.nat(30) }),
      }),
      result: fc.oneof({ arbitrary: RESULTS[design], weight: 2 }, fc.constant({})),
    }),
  );

function side(prefix: string): fc.Arbitrary<SideSketch> {
  const points = fc.integer({ min: -5, max: 5 });
  const terms = fc.record({
    treasury: fc.integer({ min: -1_000_000, max: 20_000_000 }),
    points: fc.record({ [DAVION]: points, [KURITA]: points }),
    gamesPlayed: fc.nat(4),
    pay: cbills,
    salvageRights: fc.constantFrom(...SALVAGE_RIGHTS),
    outcome: fc.constantFrom(...OUTCOMES),
    painted: fc.boolean(),
  });
  const force = fc.array(fighter, { minLength: 1, maxLength: 6 });
  return fc.tuple(terms, force).map(([agreed, fighters]) => {
    const units: Record<string, UnitSketch> = {};
    const results: Record<string, Result> = {};
    fighters.forEach(({ unit, result }, index) => {
      units[prefix + index] = { ...unit, crew: { ...unit.crew, commander: index === 0 } };
      results[prefix + index] = result;
    });
    return { ...agreed, units, results, pilots: { [`${prefix}-spare`]: {} } };
  });
}

/** Any game between two companies, with every die rolled at the table. */
export const anyGame: fc.Arbitrary<GameSketch> = fc.record({
  size: fc.constantFrom(...SIZES),
  fieldHeldBy: fc.constantFrom(...FIELD_HOLDERS),
  atClub: fc.boolean(),
  attacker: side('a'),
  defender: side('x'),
});
