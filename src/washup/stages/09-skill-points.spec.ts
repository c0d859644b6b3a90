import { pilotIn, verdictOn } from '../../../test/support/books';
import { attackerOf, play } from '../../../test/support/games';
import { notesOf, offersOf } from '../../../test/support/settling';
import type { Books } from '../../core/books';
import { sendHome } from '../../salvage/captives/captivity.rules';

const pointsOf = (books: Books, unitIds: string) =>
  [...unitIds].map((id) => pilotIn(books, `${id}-crew`).skillPoints);

describe('the skill points stage', () => {
  const units = { a: {}, b: {}, c: {}, d: {}, e: {} };

  it.each([
    ['small', 'success', [2, 2, 1, 1, 1]],
    ['medium', 'success', [2, 2, 2, 1, 1]],
    ['large', 'success', [2, 2, 2, 2, 1]],
    ['large', 'draw', [2, 1, 1, 1, 1]],
    ['large', 'failure', [2, 1, 1, 1, 1]],
  ] as const)("gives an attacker's crews in a %s %s %j", (size, outcome, points) => {
    const books = attackerOf({ units, outcome }, { size }).at('skill_points').run();
    expect(pointsOf(books, 'abcde')).toEqual(points);
  });

  it('gives a defender that succeeded one bonus point and no more', () => {
    const { defender } = play({ defender: { units: { x: {}, y: {} }, outcome: 'success' } });
    expect(pointsOf(defender.at('skill_points').run(), 'xy')).toEqual([2, 1]);
  });

  it('goes by force order, and gives nothing to a crew that stayed at home', () => {
    const side = attackerOf({ units, unitIds: ['d', 'b', 'a'] }, { size: 'small' });
    expect(pointsOf(side.at('skill_points').run(), 'abcde')).toEqual([1, 2, 0, 2, 0]);
  });

  it('gives nobody more than 2, and loses the bonus points that are left', () => {
    const books = attackerOf({}, { size: 'large' }).at('skill_points').run();
    expect(pointsOf(books, 'a')).toEqual([2]);
    expect(notesOf(books, 'skill_points')).toEqual([['bonus_lost', null]]);
  });

  it("adds to the crew's own points, in an entry for taking part and one for the bonus", () => {
    const side = attackerOf({ units: { a: { crew: { skillPoints: 3 } } } });
    expect(side.at('skill_points').run().movements).toMatchObject([
      { asset: 'skill_points', category: 'participation', pilotId: 'a-crew', balance: 4 },
      { asset: 'skill_points', category: 'bonus', pilotId: 'a-crew', balance: 5 },
    ]);
  });

  it('gives the points to the crew that fought, whoever has its seat by now', () => {
    const side = attackerOf({ pilots: { spare: {} } }).at('market');
    const books = side.finish({ sell: ['a'], buy: [{ designId: 'mech', pilotId: 'spare' }] });
    expect([...pointsOf(books, 'a'), pilotIn(books, 'spare').skillPoints]).toEqual([2, 0]);
  });
});

describe('the skill points stage after a costly small success, worth two bonus points', () => {
  const side = attackerOf(
    {
      units: { a: {}, b: {}, c: {}, d: {}, e: { design: 'platoon' }, home: {} },
      unitIds: ['a', 'b', 'c', 'd', 'e'],
      results: { a: { crew: 'killed' }, b: { fate: 'wrecked', rescueRolls: [1] } },
    },
    { size: 'small', fieldHeldBy: 'defender' },
  ).at('skill_points');

  it('gives the dead nothing and the captive no bonus', () => {
    expect(pointsOf(side.run(), 'abcde')).toEqual([0, 1, 2, 2, 1]);
  });

  it('counts a captive who was freed in time like any other crew', () => {
    const ransomed = side.with((books) => sendHome(books, 'b-crew'));
    expect(pointsOf(ransomed.run(), 'abcde')).toEqual([0, 2, 2, 1, 1]);
  });

  it.each([
    [['e-crew', 'd-crew'], [0, 1, 1, 2, 2], []],
    [['e-crew'], [0, 1, 1, 1, 2], [['bonus_lost', null]]],
    [[], [0, 1, 1, 1, 1], [['bonus_lost', null]]],
  ])('gives the bonuses to %j alone', (bonus, points, notes) => {
    const books = side.run({ bonus });
    expect([pointsOf(books, 'abcde'), notesOf(books, 'skill_points')]).toEqual([points, notes]);
  });

  it.each([
    ['more crews than points', ['c-crew', 'd-crew', 'e-crew'], 'invalid_bonus'],
    ['a captive', ['b-crew'], 'invalid_bonus'],
    ['a crew that stayed at home', ['home-crew'], 'invalid_bonus'],
    ['the dead', ['a-crew'], 'not_on_roster'],
    ["the enemy's crew", ['x-crew'], 'not_on_roster'],
  ])('refuses a bonus for %s', (_who, bonus, code) => {
    expect(verdictOn(() => side.run({ bonus }))).toBe(code);
  });

  it('offers the points, and each crew of the force that is still on the roster', () => {
    const { bonusPoints, bonus } = side.options();
    expect(bonusPoints).toBe(2);
    expect(offersOf(bonus)).toEqual([
      ['b-crew', 0, 'invalid_bonus'],
      ['c-crew', 0, null],
      ['d-crew', 0, null],
      ['e-crew', 0, null],
    ]);
  });
});
