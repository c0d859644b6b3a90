import { pilotIn, verdictOn } from '../../../test/support/books';
import { attackerOf, type GameSketch, play } from '../../../test/support/games';
import { notesOf } from '../../../test/support/settling';

const wrecked = (...rescueRolls: number[]) => ({ fate: 'wrecked', rescueRolls }) as const;
const stranded = (roll: number, game: GameSketch) =>
  attackerOf({ results: { a: wrecked(roll) } }, game).at('rescue');

describe('the rescue stage', () => {
  it('brings home, to its seat and with no roll, a crew on a field that its side holds', () => {
    const books = stranded(1, { fieldHeldBy: 'attacker' }).run();
    expect(pilotIn(books, 'a-crew')).toMatchObject({ status: 'active', unitId: 'a' });
    expect(notesOf(books, 'rescue')).toEqual([['recovered', 'a-crew']]);
  });

  it.each([
    ['nobody', 'a'],
    ['defender', null],
  ] as const)(
    'when %s holds the field, leaves a rescued crew in seat %s',
    (fieldHeldBy, unitId) => {
      const books = stranded(4, { fieldHeldBy }).run();
      expect(pilotIn(books, 'a-crew')).toMatchObject({ status: 'active', unitId, captorId: null });
    },
  );

  it('hands a crew that fails its roll to the enemy, out of a seat that is still there', () => {
    const books = stranded(3, { fieldHeldBy: 'nobody' }).run();
    const captive = { status: 'captive', captorId: 'blue', unitId: null };
    expect(pilotIn(books, 'a-crew')).toMatchObject(captive);
    expect(notesOf(books, 'rescue')).toEqual([
      ['rescue_roll', 'a-crew'],
      ['captured', 'a-crew'],
    ]);
  });

  it('leaves a crew stranded until its own side runs the stage', () => {
    const { books } = stranded(3, { fieldHeldBy: 'nobody' });
    expect(pilotIn(books, 'a-crew').status).toBe('stranded');
  });

  it('sends all captives home to their seats, for no money, when both sides took some', () => {
    const game = play({
      fieldHeldBy: 'nobody',
      attacker: { units: { a: {}, b: {} }, results: { a: wrecked(1), b: wrecked(2) } },
      defender: { results: { x: wrecked(3) } },
    });
    const [red, blue] = [game.attacker.at('rescue').run(), game.defender.at('rescue').run()];
    expect([pilotIn(red, 'a-crew'), pilotIn(red, 'b-crew'), pilotIn(blue, 'x-crew')]).toMatchObject(
      ['a', 'b', 'x'].map((unitId) => ({ status: 'active', unitId })),
    );
    expect([...red.movements, ...blue.movements]).toEqual([]);
    expect(notesOf(blue, 'rescue')).toContainEqual(['swapped', 'x-crew']);
  });

  it('sends home a crew whose captor has folded', () => {
    const side = stranded(1, { fieldHeldBy: 'defender' });
    const books = side.with((same) => same, { foldedIds: ['blue'] }).run();
    expect(pilotIn(books, 'a-crew')).toMatchObject({ status: 'active', captorId: null });
    expect(notesOf(books, 'rescue')).toContainEqual(['sent_home', 'a-crew']);
  });

  it('lets a guest hold a captive', () => {
    const books = stranded(1, { fieldHeldBy: 'defender', defender: { guest: 'Pirates' } }).run();
    const captive = { status: 'captive', captorId: null, captureMissionId: 'mission' };
    expect(pilotIn(books, 'a-crew')).toMatchObject(captive);
  });

  it('notes both rolls of a crew with full-head ejection', () => {
    const side = { units: { a: { design: 'ejector' } }, results: { a: wrecked(2, 5) } } as const;
    const books = attackerOf(side, { fieldHeldBy: 'nobody' }).at('rescue').run();
    expect(books.washup?.notes.filter(({ stage }) => stage === 'rescue')).toMatchObject([
      { code: 'rescue_roll', detail: expect.stringContaining('2, needing 4') },
      { code: 'rescue_roll', detail: expect.stringContaining('5, needing 4') },
      { code: 'rescued' },
    ]);
  });

  it('gives a pilot who escapes an annihilated unit one roll, however often it is tried', () => {
    const results = { a: { fate: 'annihilated', crew: 'stranded' } } as const;
    const side = attackerOf({ results }, { fieldHeldBy: 'nobody', dice: [2] }).at('rescue');
    expect(verdictOn(() => side.finish({ sell: ['a'] }))).toBe('not_on_roster');
    for (const books of [side.run(), side.run()]) {
      expect(notesOf(books, 'rescue')).toEqual([
        ['rescue_roll', 'a-crew'],
        ['captured', 'a-crew'],
      ]);
    }
  });

  it('lets the wash-up close while the captivity goes on', () => {
    const books = stranded(1, { fieldHeldBy: 'defender' }).finish();
    expect([books.company.openWashupId, pilotIn(books, 'a-crew').status]).toEqual([
      null,
      'captive',
    ]);
  });
});
