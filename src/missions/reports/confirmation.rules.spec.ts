import { pilotIn, rulesWith, unitIn } from '../../../test/support/books';
import { attackerOf, type GameSketch, play } from '../../../test/support/games';
import { NO_DAMAGE } from '../../core/damage';

describe('confirming a report', () => {
  it('counts the game and opens a wash-up for both sides, and moves no money yet', () => {
    const { mission, attacker, defender } = play({ attacker: { gamesPlayed: 4 } });
    const opened = (gamesPlayed: number, openWashupId: string | null) => ({
      company: { gamesPlayed, openWashupId, openMissionId: null, treasury: 10_000_000 },
      washup: { id: openWashupId, game: gamesPlayed, stagesDone: 0, rulebookVersion: 1 },
    });
    expect(attacker.books).toMatchObject(opened(5, mission.contracts[0].washupId));
    expect(defender.books).toMatchObject(opened(1, mission.contracts[1].washupId));
    expect(mission.contracts[0].washupId).not.toBe(mission.contracts[1].washupId);
  });

  it('opens no wash-up for a guest', () => {
    expect(play({ defender: { guest: 'Pirates' } }).mission.contracts[1].washupId).toBeNull();
  });

  it('thaws the force, and takes one game off the wait of each unit that sat out', () => {
    const units = { a: {}, b: { gamesOut: 1 }, c: { gamesOut: 2 } };
    expect(attackerOf({ units, unitIds: ['a'] }).books.units).toMatchObject([
      { gamesOut: 0, committed: false },
      { gamesOut: 0 },
      { gamesOut: 1 },
    ]);
  });

  it("records the damage, with priority for the commander's unit alone", () => {
    const damage = { internalDamaged: true, engineHits: 1 };
    const units = { a: { crew: { commander: true } }, b: {} };
    expect(
      attackerOf({ units, results: { a: { damage }, b: { damage } } }).books.units,
    ).toMatchObject([
      { damage: { ...NO_DAMAGE, ...damage }, priority: true },
      { damage: { ...NO_DAMAGE, ...damage }, priority: false },
    ]);
  });

  it('gives priority to the unit in which the commander died', () => {
    const results = { a: { fate: 'wrecked', crew: 'killed' } } as const;
    const { books } = attackerOf({ units: { a: { crew: { commander: true } } }, results });
    expect(unitIn(books, 'a').priority).toBe(true);
  });

  it('leaves an abandoned unit with the damage reported, and no more', () => {
    const { books } = attackerOf({ results: { a: { fate: 'abandoned' } } });
    expect(unitIn(books, 'a').damage).toEqual(NO_DAMAGE);
  });

  it('takes a killed crew off the roster, and leaves its unit', () => {
    const { books } = attackerOf({ results: { a: { crew: 'killed' } } });
    expect(pilotIn(books, 'a-crew')).toMatchObject({ status: 'killed', unitId: null });
    expect(unitIn(books, 'a').status).toBe('owned');
  });

  it("takes an annihilated unit and its crew off the roster, even on the side's own field", () => {
    const { books } = attackerOf({ results: { a: { fate: 'annihilated' } } });
    expect([unitIn(books, 'a').status, pilotIn(books, 'a-crew').status]).toEqual([
      'lost',
      'killed',
    ]);
  });
});

describe("troops on the enemy's field", () => {
  const after = (troopersLost: number) => {
    const results = { a: { damage: { armorDamaged: true, troopersLost } } };
    const game = { fieldHeldBy: 'defender', defender: { salvageRights: 100 } } as const;
    return attackerOf({ units: { a: { design: 'squad' } }, results }, game).books;
  };

  it.each([0, 3])('come home with %d lost, their armor mended and no rescue', (troopersLost) => {
    const books = after(troopersLost);
    expect(unitIn(books, 'a').damage).toEqual({ ...NO_DAMAGE, troopersLost });
    expect(pilotIn(books, 'a-crew')).toMatchObject({ status: 'active', unitId: 'a' });
  });

  it('are gone with their crew when the last trooper falls, and are not salvage', () => {
    const books = after(4);
    expect([unitIn(books, 'a').status, pilotIn(books, 'a-crew').status]).toEqual([
      'lost',
      'killed',
    ]);
  });
});

describe.each(['abandoned', 'wrecked'] as const)("the attacker's %s unit", (fate) => {
  const statusAfter = (game: GameSketch) =>
    unitIn(attackerOf({ results: { a: { fate, crew: 'killed' } } }, game).books, 'a').status;

  it.each([
    ['attacker', 100, 'lost', 'owned'],
    ['nobody', 100, 'lost', 'owned'],
    ['defender', 0, 'lost', 'lost'],
    ['defender', 0, 'returned', 'owned'],
    ['defender', 50, 'lost', 'on_field'],
    ['defender', 50, 'returned', 'on_field'],
    ['defender', 100, 'returned', 'on_field'],
  ] as const)(
    'on a field held by %s, against rights of %d, with unclaimed wrecks %s, is %s',
    (fieldHeldBy, salvageRights, unclaimedWrecks, status) => {
      const rules = rulesWith({ salvage: { unclaimedWrecks } });
      expect(statusAfter({ rules, fieldHeldBy, defender: { salvageRights } })).toBe(status);
    },
  );

  it.each([
    [0, 'owned'],
    [100, 'lost'],
  ] as const)(
    "on a guest's field with rights of %d, where wrecks return, is %s",
    (rights, status) => {
      const rules = rulesWith({ salvage: { unclaimedWrecks: 'returned' } });
      const defender = { guest: 'Pirates', salvageRights: rights };
      expect(statusAfter({ rules, fieldHeldBy: 'defender', defender })).toBe(status);
    },
  );
});
