import { company, linesOf, pilot, pilotIn, lookups, verdictOn } from '../../../test/support/books';
import { commanderOf } from '../../core/books';
import { gamesUntilLeaving, hire, promote, type Recruit } from './crews.rules';

describe('recruiting', () => {
  const books = company({ units: { a: {}, troops: { design: 'platoon' } } });
  const recruit = (more: Partial<Recruit>) => hire(books, { name: 'Kit', ...more }, lookups());

  it('costs 100,000 for a 5/6 crew with no trade, points or seat, who joins last', () => {
    const hired = recruit({});
    expect(linesOf(hired)).toEqual([['recruitment', -100_000]]);
    expect(hired.pilots.at(-1)).toMatchObject({
      ...{ name: 'Kit', gunnery: 5, piloting: 6, status: 'active', commander: false },
      ...{ trade: null, skillPoints: 0, unitId: null },
    });
  });

  it('seats the recruit in the unit named, and pushes its crew out', () => {
    const hired = recruit({ id: 'kit', unitId: 'a' });
    expect(pilotIn(hired, 'kit')).toMatchObject({ unitId: 'a', trade: 'mech' });
    expect(pilotIn(hired, 'a-crew').unitId).toBeNull();
  });

  it.each([
    [{ id: 'a-crew' }, 'id_taken'],
    [{ unitId: 'troops' }, 'wrong_trade'],
    [{ unitId: 'stranger' }, 'not_on_roster'],
  ])('refuses %j with %s', (more, code) => {
    expect(verdictOn(() => recruit(more))).toBe(code);
  });
});

describe('promotion', () => {
  const under = (status: 'active' | 'captive' | 'killed' | 'departed') =>
    company({
      pilots: { old: { commander: true, status }, heir: {}, held: { status: 'captive' } },
    });

  it.each(['killed', 'departed'] as const)('replaces a commander who is %s', (status) => {
    expect(commanderOf(promote(under(status), 'heir'))?.id).toBe('heir');
  });

  it.each(['active', 'captive'] as const)('does not replace one who is %s', (status) => {
    expect(verdictOn(() => promote(under(status), 'heir'))).toBe('commander_exists');
  });

  it('is for an active crew only', () => {
    expect(verdictOn(() => promote(under('killed'), 'held'))).toBe('pilot_unavailable');
    expect(verdictOn(() => promote(under('killed'), 'old'))).toBe('not_on_roster');
  });
});

describe('the games until a crew leaves, after game 5', () => {
  it.each([
    [{ seatlessSince: 5 }, 3],
    [{ seatlessSince: 3 }, 1],
    [{ seatlessSince: 1 }, 0],
    [{ seatlessSince: null, unitId: 'a' }, null],
    [{ commander: true }, null],
    [{ status: 'captive' }, null],
    [{ status: 'killed' }, null],
  ] as const)('are for %j %s', (crew, games) => {
    expect(gamesUntilLeaving(company({ gamesPlayed: 5 }), pilot(crew))).toBe(games);
  });
});
