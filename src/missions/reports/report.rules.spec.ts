import { refusalTo, verdictOn } from '../../../test/support/books';
import type { DesignId } from '../../../test/support/books';
import { battleOf, type SideSketch } from '../../../test/support/games';
import { UNHARMED } from '../../core/damage';
import { CREW_FATES } from '../../core/mission';
import type { UnitResultInput } from './unit-result.rules';

type Said = Omit<UnitResultInput, 'unitId'>;
const resultOf = (design: DesignId, a: Said) =>
  battleOf({ attacker: { units: { a: { design } }, results: { a } } }).attacker.units[0];

describe('who holds the field', () => {
  it.each(['escort', 'diversion', 'sabotage', 'rapid_recon', 'extraction'] as const)(
    'is always the defender in %s',
    (type) => {
      expect(battleOf({ type }).fieldHeldBy).toBe('defender');
      expect(battleOf({ type, fieldHeldBy: 'defender' }).fieldHeldBy).toBe('defender');
      expect(verdictOn(() => battleOf({ type, fieldHeldBy: 'attacker' }))).toBe('invalid_report');
      expect(verdictOn(() => battleOf({ type, fieldHeldBy: 'nobody' }))).toBe('invalid_report');
    },
  );

  it.each(['take_the_position', 'open_engagement', 'assassination'] as const)(
    'must be reported in %s, and need not be the winner',
    (type) => {
      const refusal = { code: 'invalid_report', pointers: ['/fieldHeldBy'] };
      expect(refusalTo(() => battleOf({ type }))).toMatchObject(refusal);
      for (const fieldHeldBy of ['attacker', 'defender', 'nobody'] as const) {
        expect(battleOf({ type, fieldHeldBy }).fieldHeldBy).toBe(fieldHeldBy);
      }
    },
  );
});

describe("a unit's result", () => {
  it('is that it survived unharmed, when the report leaves it out', () => {
    expect(battleOf().attacker.units).toEqual([
      {
        unitId: 'a',
        fate: 'survived',
        crew: 'safe',
        rescueRolls: [],
        damage: UNHARMED,
        claimedBy: null,
        destroyedBy: null,
      },
    ]);
  });

  it.each([
    ['survived', 'safe', ['safe', 'killed']],
    ['abandoned', 'stranded', ['stranded', 'killed']],
    ['wrecked', 'stranded', ['stranded', 'killed']],
    ['annihilated', 'killed', ['stranded', 'killed']],
  ] as const)('of %s leaves the crew %s, and may say %j', (fate, usual, possible) => {
    const fits = (crew: Said['crew']) => verdictOn(() => resultOf('mech', { fate, crew }));
    expect(resultOf('mech', { fate }).crew).toBe(usual);
    expect(CREW_FATES.filter((crew) => fits(crew) !== 'invalid_report')).toEqual(possible);
  });

  const hull = ['armorDamaged', 'internalDamaged', 'locationsLost'];

  it.each([
    ['mech', [...hull, 'engineHits', 'gyroHits']],
    ['tank', [...hull, 'motiveHits']],
    ['fighter', hull],
    ['proto', hull],
    ['platoon', ['armorDamaged', 'troopersLost']],
    ['squad', ['armorDamaged', 'troopersLost']],
  ] as const)('for a %s may have only %j', (design, kinds) => {
    const fits = (kind: string) => {
      const damage = { [kind]: kind.endsWith('Damaged') ? true : 1 };
      return verdictOn(() => resultOf(design, { damage })) !== 'invalid_report';
    };
    expect(Object.keys(UNHARMED).filter(fits)).toEqual(kinds);
  });

  it('may spell out that a kind of damage which does not fit is none', () => {
    expect(resultOf('tank', { damage: UNHARMED }).damage).toEqual(UNHARMED);
  });
});

describe('the result of four troopers', () => {
  it.each<Said>([{ damage: { troopersLost: 4 } }, { fate: 'annihilated' }])(
    'is the end of unit and crew with %j',
    (said) => {
      const gone = { fate: 'annihilated', crew: 'killed', damage: { troopersLost: 4 } };
      expect(resultOf('squad', said)).toMatchObject(gone);
    },
  );

  it.each<Said>([
    { damage: { troopersLost: 5 } },
    { fate: 'wrecked' },
    { fate: 'abandoned' },
    { crew: 'killed', damage: { troopersLost: 3 } },
    { fate: 'annihilated', crew: 'stranded' },
    { fate: 'annihilated', damage: { troopersLost: 3 } },
  ])('cannot be %j', (said) => {
    expect(verdictOn(() => resultOf('squad', said))).toBe('invalid_report');
  });
});

describe('a report', () => {
  it('lists the units in force order, whatever order it names them in', () => {
    const attacker = { units: { a: {}, b: {} }, results: { b: {}, a: {} } };
    expect(battleOf({ attacker }).attacker.units.map(({ unitId }) => unitId)).toEqual(['a', 'b']);
  });

  it('is refused with every fault of both sides', () => {
    const game = {
      attacker: { units: { a: {}, home: {} }, unitIds: ['a'], results: { home: {}, x: {} } },
      defender: { results: { x: { damage: { motiveHits: 1 } } } },
    };
    expect(refusalTo(() => battleOf({ ...game, type: 'assassination' })).pointers).toEqual([
      '/fieldHeldBy',
      '/attacker/units/0/unitId',
      '/attacker/units/1/unitId',
      '/defender/units/0/damage/motiveHits',
    ]);
  });

  it.each<[SideSketch, string]>([
    [{ guest: 'Pirates', wrecks: [{ designId: 'tank', damage: { motiveHits: 1 } }] }, 'allowed'],
    [
      { guest: 'Pirates', wrecks: [{ designId: 'tank', damage: { gyroHits: 1 } }] },
      'invalid_report',
    ],
    [{ guest: 'Pirates', wrecks: [{ designId: 'platoon' }] }, 'invalid_report'],
    [{ guest: 'Pirates', wrecks: [{ designId: 'atlas' }] }, 'unknown_design'],
    [{ guest: 'Pirates', results: { x: {} } }, 'invalid_report'],
    [{ wrecks: [{ designId: 'tank' }] }, 'invalid_report'],
  ])('lists wrecks by design for a guest alone: %j is %s', (defender, verdict) => {
    expect(verdictOn(() => battleOf({ defender }))).toBe(verdict);
  });
});
