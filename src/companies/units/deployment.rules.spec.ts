import { pilot, unit } from '../../../test/support/books';
import { blockersOf } from './deployment.rules';

describe('what keeps a unit from deploying', () => {
  it.each([
    [{}, []],
    [{ damage: { armorDamaged: true } }, ['damaged']],
    [{ damage: { engineHits: 1 } }, ['damaged']],
    [{ design: 'platoon', damage: { troopersLost: 1 } }, ['damaged']],
    [{ gamesOut: 1 }, ['sitting_out']],
    [{ committed: true }, ['committed']],
  ] as const)('for a crewed unit of %j is %j', (sketch, codes) => {
    expect(blockersOf(unit(sketch), pilot()).map(({ code }) => code)).toEqual(codes);
  });

  it.each([
    [{ internalDamaged: true }, 'moderate'],
    [{ wrecked: true }, 'wreck'],
    [{ troopersLost: 2 }, '2 troopers'],
  ])('says of %j what is wrong: %s', (damage, words) => {
    expect(blockersOf(unit({ damage }), pilot())[0].detail).toContain(words);
  });

  it('counts a stranded crew as none', () => {
    expect(blockersOf(unit(), pilot({ status: 'stranded' }))).toMatchObject([{ code: 'no_crew' }]);
  });

  it('is every reason at once', () => {
    const blockers = blockersOf(unit({ damage: { wrecked: true }, gamesOut: 2 }), undefined);
    expect(blockers.map(({ code }) => code)).toEqual(['damaged', 'sitting_out', 'no_crew']);
  });
});
