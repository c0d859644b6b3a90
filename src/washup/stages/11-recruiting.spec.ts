import { linesOf, pilotIn, verdictOn } from '../../../test/support/books';
import { attackerOf } from '../../../test/support/games';
import { offersOf } from '../../../test/support/settling';

const side = attackerOf({
  units: {
    a: { cost: 2_000_000, crew: { commander: true } },
    cheap: { crew: null },
    tank: { design: 'tank', crew: null },
    troops: { design: 'platoon' },
  },
  unitIds: ['a'],
});

describe('the recruiting stage', () => {
  it('hires and moves nobody unless asked', () => {
    const before = side.at('recruiting');
    expect(before.run()).toMatchObject({ pilots: before.books.pilots, movements: [] });
  });

  it('recruits first, so that a seat change can name the recruit', () => {
    const assign = [{ pilotId: 'rookie', unitId: 'tank' }];
    const books = side.at('recruiting').run({ assign, recruit: [{ id: 'rookie', name: 'Kit' }] });
    expect(pilotIn(books, 'rookie')).toMatchObject({ unitId: 'tank', trade: 'tracked' });
    expect(linesOf(books)).toEqual([['recruitment', -100_000]]);
  });

  it('is refused when the cash does not reach to the last recruit', () => {
    const recruit = [{ name: 'Kit' }, { name: 'Lee' }];
    expect(side.at('recruiting', 200_000).run({ recruit }).company.treasury).toBe(0);
    expect(verdictOn(() => side.at('recruiting', 199_999).run({ recruit }))).toBe(
      'insufficient_funds',
    );
  });

  it('does not let a recruit push a crew down into a cheaper unit', () => {
    const recruit = [{ name: 'Kit', unitId: 'a' }];
    const assign = [{ pilotId: 'a-crew', unitId: 'cheap' }];
    expect(verdictOn(() => side.at('recruiting').run({ recruit, assign }))).toBe('cheaper_unit');
  });

  it.each([
    [100_000, null],
    [99_999, 'insufficient_funds'],
  ])('offers a company with %d a recruit for the fee', (treasury, reason) => {
    expect(offersOf(side.at('recruiting', treasury).options().recruit)).toEqual([
      [{ name: expect.any(String) }, 100_000, reason],
    ]);
  });

  it('offers every change of seat with the reason against it, and leaves troops out', () => {
    expect(offersOf(side.at('recruiting').options().assign)).toEqual([
      [{ pilotId: 'a-crew', unitId: 'cheap' }, 0, 'cheaper_unit'],
      [{ pilotId: 'a-crew', unitId: 'tank' }, 0, 'wrong_trade'],
    ]);
  });

  it('offers the moves of crews without a seat first', () => {
    const units = { a: { crew: { commander: true } }, b: { crew: null } };
    const waiting = attackerOf({ units, unitIds: ['a'], pilots: { spare: {} } });
    expect(offersOf(waiting.at('recruiting').options().assign)).toEqual([
      [{ pilotId: 'spare', unitId: 'a' }, 0, null],
      [{ pilotId: 'spare', unitId: 'b' }, 0, null],
      [{ pilotId: 'a-crew', unitId: 'b' }, 0, null],
    ]);
  });
});
