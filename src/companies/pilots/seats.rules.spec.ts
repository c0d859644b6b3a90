import { company, pilotIn, type UnitSketch, verdictOn } from '../../../test/support/books';
import { attackerOf } from '../../../test/support/games';
import type { Books } from '../../core/books';
import { capture, sendHome } from '../../salvage/captives/captivity.rules';
import { sellUnit } from '../units/market.rules';
import { repairUnit } from '../units/repair.rules';
import { assignSeats } from './seats.rules';

/** Takes its moves as `{crew: unit}`. */
const move = (books: Books, moves: Record<string, string>) =>
  assignSeats(
    books,
    Object.entries(moves).map(([pilotId, unitId]) => ({ pilotId, unitId })),
  );
const verdict = (books: Books, moves: Record<string, string>) =>
  verdictOn(() => move(books, moves));

describe('trades', () => {
  const garage = company({
    units: {
      mech: { cost: 1 },
      tank: { design: 'tank', cost: 1 },
      otherTank: { design: 'tank' },
      hover: { design: 'hovercraft' },
      fighter: { design: 'fighter' },
      proto: { design: 'proto' },
      platoon: { design: 'platoon', cost: 1 },
      squad: { design: 'squad' },
    },
    pilots: { rookie: {} },
  });

  it.each([
    ['mech', 'mech'],
    ['tank', 'tracked'],
    ['hover', 'hover'],
    ['fighter', 'aerospace'],
    ['proto', 'protomech'],
  ])('give a new crew in a %s the trade %s', (unitId, trade) => {
    expect(pilotIn(move(garage, { rookie: unitId }), 'rookie')).toMatchObject({ unitId, trade });
  });

  it('are for good, and outlast the unit', () => {
    const dispossessed = sellUnit(move(garage, { rookie: 'tank' }), 'tank');
    expect(verdict(dispossessed, { rookie: 'mech' })).toBe('wrong_trade');
    expect(verdict(dispossessed, { rookie: 'otherTank' })).toBe('allowed');
  });

  it.each([
    ['mech-crew', 'tank'],
    ['mech-crew', 'proto'],
    ['tank-crew', 'hover'],
    ['rookie', 'platoon'],
    ['platoon-crew', 'squad'],
    ['platoon-crew', 'mech'],
  ])('keep %s out of the %s', (pilotId, unitId) => {
    expect(verdict(garage, { [pilotId]: unitId })).toBe('wrong_trade');
  });
});

describe('the cost of a seat', () => {
  const lance = (a: UnitSketch = {}) =>
    company({
      units: { a, equal: {}, cheaper: { cost: 999_999 }, dearer: { cost: 2_000_000 } },
      pilots: { rookie: {} },
    });

  it.each([
    ['dearer', 'allowed'],
    ['equal', 'allowed'],
    ['cheaper', 'cheaper_unit'],
  ])('for a move to the %s unit: %s', (unitId, expected) => {
    expect(verdict(lance(), { 'a-crew': unitId })).toBe(expected);
  });

  it('holds for the crew of a damaged unit, and of a wreck once it is repaired', () => {
    const repaired = repairUnit(lance({ damage: { wrecked: true } }), 'a');
    for (const books of [lance({ damage: { locationsLost: 3 } }), repaired]) {
      expect(verdict(books, { 'a-crew': 'cheaper' })).toBe('cheaper_unit');
    }
  });

  const lostInBattle = attackerOf({
    books: lance(),
    results: { a: { fate: 'annihilated', crew: 'stranded' } },
  }).finish();
  const held = capture(lance(), 'a-crew', { captorId: 'blue', captureMissionId: 'mission' });

  it.each([
    ['whose unit was lost', lostInBattle],
    ['whose unit was sold', sellUnit(lance(), 'a')],
    ['of an unrepaired wreck', lance({ damage: { wrecked: true } })],
    ['pushed out of a wreck', move(lance({ damage: { wrecked: true } }), { rookie: 'a' })],
    ['freed from captivity', sendHome(held, 'a-crew')],
  ])('means nothing to a crew %s', (_who, books) => {
    expect(verdict(books, { 'a-crew': 'cheaper' })).toBe('allowed');
  });

  it('still holds for a crew that was pushed out, even once its old unit is sold', () => {
    const pushed = move(lance(), { rookie: 'a' });
    expect(pilotIn(pushed, 'a-crew').unitId).toBeNull();
    expect(verdict(pushed, { 'a-crew': 'equal' })).toBe('allowed');
    expect(verdict(sellUnit(pushed, 'a'), { 'a-crew': 'cheaper' })).toBe('cheaper_unit');
  });

  it('is forgotten once a crew that was pushed out has had another seat and lost it', () => {
    const reseated = move(move(lance(), { rookie: 'a' }), { 'a-crew': 'equal' });
    expect(verdict(sellUnit(reseated, 'equal'), { 'a-crew': 'cheaper' })).toBe('allowed');
  });

  it('is judged against the seats held before the request', () => {
    expect(verdict(lance(), { 'a-crew': 'dearer', 'dearer-crew': 'a' })).toBe('cheaper_unit');
  });

  it.each([
    { 'a-crew': 'equal', 'equal-crew': 'a' },
    { 'cheaper-crew': 'a', 'a-crew': 'dearer' },
    { 'a-crew': 'dearer', 'cheaper-crew': 'a' },
    { 'a-crew': 'a' },
  ] as Record<string, string>[])('lets %j happen in one request, with nobody waiting', (moves) => {
    const books = move(lance(), moves);
    expect(Object.keys(moves).map((id) => pilotIn(books, id))).toMatchObject(
      Object.values(moves).map((unitId) => ({ unitId, seatlessSince: null })),
    );
  });
});

describe('a change of seat', () => {
  const books = company({
    units: { a: {}, tank: { design: 'tank' }, signed: { committed: true } },
    pilots: { rookie: {}, held: { status: 'captive' }, dead: { status: 'killed' } },
  });

  it.each<[Record<string, string>, string]>([
    [{ held: 'a' }, 'pilot_unavailable'],
    [{ dead: 'a' }, 'not_on_roster'],
    [{ rookie: 'stranger' }, 'not_on_roster'],
    [{ rookie: 'signed' }, 'unit_committed'],
    [{ 'signed-crew': 'a' }, 'unit_committed'],
    [{ 'a-crew': 'tank', held: 'a' }, 'pilot_unavailable'],
  ])('of %j is refused with %s', (moves, code) => {
    expect(verdict(books, moves)).toBe(code);
  });
});
