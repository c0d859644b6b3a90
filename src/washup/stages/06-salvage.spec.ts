import { amountsIn, DAVION, linesOf, unitIn } from '../../../test/support/books';
import { attackerOf, play, type SideSketch } from '../../../test/support/games';
import { notesOf } from '../../../test/support/settling';
import { type Books, crewOf, rosterUnits } from '../../core/books';
import { claimSalvage } from '../../salvage/salvage.rules';

const rosterOf = (books: Books) => rosterUnits(books).map(({ id }) => id);

const defender: SideSketch = {
  units: {
    wreck: { crew: { commander: true } },
    clan: { design: 'clanSentry' },
    dust: {},
    survivor: {},
    troops: { design: 'platoon' },
  },
  results: {
    wreck: { fate: 'wrecked', rescueRolls: [6], damage: { gyroHits: 1 } },
    clan: { fate: 'abandoned', rescueRolls: [6], damage: { armorDamaged: true } },
    dust: { fate: 'annihilated' },
    survivor: { damage: { locationsLost: 2 } },
    troops: { damage: { troopersLost: 28 } },
  },
};
const salvageOf = (attacker: SideSketch) => attackerOf(attacker, { defender }).at('salvage').run();

describe('the salvage stage', () => {
  it('gives a side with 50% rights half of each sale value, and no unit', () => {
    const books = salvageOf({ salvageRights: 50 });
    // Half of 750,000 - 400,000 - 30,000, and half of 3,750,000 - 50,000.
    expect(linesOf(books)).toEqual([
      ['salvage', 160_000],
      ['salvage', 1_850_000],
    ]);
    expect(rosterOf(books)).toEqual(['a']);
    expect(unitIn(books, 'wreck').status).toBe('lost');
  });

  it('rounds half of an odd sale value up', () => {
    // 75% of 1,000,004 is 750,003.
    const results = { x: { fate: 'abandoned', crew: 'killed' } } as const;
    const game = { defender: { units: { x: { cost: 1_000_004 } }, results } };
    const books = attackerOf({ salvageRights: 50 }, game).at('salvage').run();
    expect(amountsIn(books)).toEqual([375_002]);
  });

  it('gives a side with 100% rights the units, Clan ones too, and no cash', () => {
    const books = salvageOf({ salvageRights: 100 });
    expect([rosterOf(books), books.movements]).toEqual([['a', 'wreck', 'clan'], []]);
    expect(notesOf(books, 'salvage')).toEqual([
      ['enemy_unit_lost', 'dust'],
      ['enemy_unit_lost', 'troops'],
      ['salvaged', 'wreck'],
      ['salvaged', 'clan'],
    ]);
  });

  it("hands a unit over with its id, cost and damage, but no crew or commander's priority", () => {
    const books = salvageOf({ salvageRights: 100 });
    expect(unitIn(books, 'wreck')).toMatchObject({
      ...{ companyId: 'red', lostById: 'blue', cost: 1_000_000, priority: false, committed: false },
      damage: { wrecked: true, gyroHits: 1 },
    });
    expect(crewOf(books, 'wreck')).toBeUndefined();
  });

  it('gives nothing to a side with no rights', () => {
    const books = salvageOf({ salvageRights: 0 });
    expect([rosterOf(books), books.movements]).toEqual([['a'], []]);
  });

  it('goes by the rights that a clause raised', () => {
    const books = salvageOf({ points: { [DAVION]: 4 }, clauses: ['full_salvage'] });
    expect(rosterOf(books)).toEqual(['a', 'wreck', 'clan']);
  });

  it.each(['nobody', 'defender'] as const)(
    'gives a winner with full rights nothing when %s holds the field',
    (fieldHeldBy) => {
      const side = attackerOf({ salvageRights: 100 }, { defender, fieldHeldBy });
      expect(rosterOf(side.at('salvage').run())).toEqual(['a']);
    },
  );

  it('gives salvage to a defender that failed but holds the field', () => {
    const attacker = { results: { a: { fate: 'wrecked', crew: 'killed' } } } as const;
    const game = play({ type: 'sabotage', attacker, defender: { salvageRights: 50 } });
    expect(amountsIn(game.defender.at('salvage').run())).toEqual([175_000]);
  });

  it.each(['attacker', 'defender'] as const)(
    "never pays for a side's own wreck, when the %s holds the field",
    (fieldHeldBy) => {
      const results = { a: { fate: 'wrecked', crew: 'killed' } } as const;
      const game = { fieldHeldBy, defender: { salvageRights: 50 } } as const;
      const side = attackerOf({ salvageRights: 50, results }, game);
      expect(side.at('salvage').run().movements).toEqual([]);
    },
  );

  it.each([50, 100] as const)('finds nothing left to claim a second time at %d%%', (rights) => {
    const books = salvageOf({ salvageRights: rights });
    expect(claimSalvage(books, rights)).toEqual(books);
  });

  describe('against a guest', () => {
    const wrecks = [{ designId: 'mech' }, { designId: 'clanSentry', fate: 'abandoned' as const }];
    const salvaged = (salvageRights: 0 | 50 | 100) =>
      attackerOf({ salvageRights }, { defender: { guest: 'Pirates', wrecks } })
        .at('salvage')
        .run();

    it('values its wrecks at the list price of their designs', () => {
      expect(amountsIn(salvaged(50))).toEqual([175_000, 1_875_000]);
    });

    it('hands them over as units that nobody can buy back', () => {
      expect(rosterUnits(salvaged(100)).slice(1)).toMatchObject([
        { name: 'Sample Mech M-1', damage: { wrecked: true }, companyId: 'red', lostById: null },
        { techBase: 'clan', damage: { wrecked: false }, companyId: 'red', lostById: null },
      ]);
    });

    it('makes no unit of a wreck that nobody salvages', () => {
      expect(salvaged(0).units).toHaveLength(1);
    });
  });
});

describe('a lost unit', () => {
  it.each([
    [0, 'wrecked', 'enemy_unit_lost', /no salvage rights, so nobody gets it/],
    [50, 'wrecked', 'salvage_cashed', /rights of 50%/],
    [100, 'abandoned', 'salvaged', /rights of 100%/],
    [100, 'annihilated', 'enemy_unit_lost', /annihilated/],
  ] as const)(
    'under rights of %d, %s, is noted in both wash-ups',
    (salvageRights, fate, code, why) => {
      const game = play({
        attacker: { salvageRights },
        defender: { results: { x: { fate, crew: 'killed' } } },
      });
      const [winner, loser] = [game.attacker.finish(), game.defender.finish()];
      expect(notesOf(winner, 'salvage')).toEqual([[code, 'x']]);
      expect(notesOf(loser, 'salvage')).toEqual([['unit_lost', 'x']]);
      expect(loser.washup!.notes.find(({ stage }) => stage === 'salvage')!.detail).toMatch(why);
    },
  );
});
