import { company, NOW, pilot, pilotIn, RULES, rulesWith, unit } from '../../test/support/books';
import { type CompanySketch, unitIn, verdictOn } from '../../test/support/books';
import { attackerOf } from '../../test/support/games';
import { crewOf, rosterUnits } from '../core/books';
import type { Deal } from '../core/deal';
import { answererOf, assertStatus, buyBackParties, needsApproval } from './deals.rules';
import { ransomParties, settle } from './deals.rules';

const deal = (terms: Partial<Deal>): Deal => ({
  ...{ id: 'deal', leagueId: 'league', seq: 1, kind: 'ransom', status: 'open', price: 0 },
  ...{ pilotId: null, unitId: null, proposedBy: 'red', payerId: 'red', payeeId: 'blue' },
  ...{ createdAt: NOW, closedAt: null, ...terms },
});

describe('a ransom', () => {
  const held = { status: 'captive', captorId: 'blue' } as const;
  const payee = company({ id: 'blue', treasury: 0 });
  const owner = (treasury: number) => company({ treasury, pilots: { held } });
  const ransom = (price: number, payer = owner(1e12)) =>
    settle(deal({ pilotId: 'held', price }), { payer, payee });

  it('is paid by the owner to the captor', () => {
    expect(ransomParties(pilot(held))).toEqual({ payerId: 'red', payeeId: 'blue' });
  });

  it.each([
    [{}, 'not_captive'],
    [{ status: 'stranded' }, 'not_captive'],
    [{ ...held, givenUp: true }, 'given_up'],
  ] as const)('cannot be offered for a crew of %j: %s', (crew, code) => {
    expect(verdictOn(() => ransomParties(pilot(crew)))).toBe(code);
  });

  it('frees the crew, and posts two entries that sum to zero, above 2^31 too', () => {
    const after = ransom(5_000_000_000);
    const entry = { category: 'ransom', pilotId: 'held' };
    expect(pilotIn(after.payer, 'held')).toMatchObject({ status: 'active', captorId: null });
    expect([after.payer.movements, after.payee?.movements]).toMatchObject([
      [{ ...entry, amount: -5_000_000_000, counterpartyId: 'blue' }],
      [{ ...entry, amount: 5_000_000_000, counterpartyId: 'red' }],
    ]);
  });

  it('may be 0, even for a company in debt, and then makes no entry', () => {
    const { payer, payee: paid } = ransom(0, owner(-1));
    expect(pilotIn(payer, 'held').status).toBe('active');
    expect([payer.movements, paid?.movements]).toEqual([[], []]);
  });

  it('may empty the treasury but not overdraw it', () => {
    expect(ransom(500, owner(500)).payer.company.treasury).toBe(0);
    expect(verdictOn(() => ransom(501, owner(500)))).toBe('insufficient_funds');
  });

  it("counts as stage 5 of the payer's wash-up", () => {
    const side = attackerOf({ pilots: { held } });
    expect(verdictOn(() => ransom(1, side.at('repairs').books))).toBe('stage_out_of_order');
    expect(ransom(1, side.at('rescue').books).payer.movements).toMatchObject([{ stage: 'rescue' }]);
  });

  it("does not wait for the payee's wash-up", () => {
    const busy = attackerOf({ id: 'blue', treasury: 0 }, { defender: { id: 'green' } }).books;
    const after = settle(deal({ pilotId: 'held', price: 9 }), { payer: owner(9), payee: busy });
    expect(after.payee?.company.treasury).toBe(9);
  });

  it('leaves the league when a guest is the captor', () => {
    const terms = deal({ pilotId: 'held', price: 9, payeeId: null });
    const after = settle(terms, { payer: owner(10), payee: null });
    expect(after).toMatchObject({ payer: { company: { treasury: 1 } }, payee: null });
  });
});

describe('a buy-back', () => {
  const prize = { lostById: 'red', damage: { wrecked: true }, priority: true, gamesOut: 1 };
  const buyBack = (payer: CompanySketch = {}) =>
    settle(deal({ kind: 'buy_back', unitId: 'prize', price: 300_000 }), {
      payer: company(payer),
      payee: company({ id: 'blue', units: { prize } }),
    });

  it('is paid by the company that lost the unit to the one that salvaged it', () => {
    const parties = buyBackParties(unit({ ...prize, companyId: 'blue' }));
    expect(parties).toEqual({ payerId: 'red', payeeId: 'blue' });
  });

  it.each([
    [{ lostById: null }, 'not_salvaged'],
    [{ status: 'on_field' }, 'not_salvaged'],
    [{ status: 'sold' }, 'not_salvaged'],
    [{ committed: true }, 'unit_committed'],
  ] as const)('cannot be offered for a unit of %j: %s', (change, code) => {
    expect(verdictOn(() => buyBackParties(unit({ ...prize, ...change })))).toBe(code);
  });

  it('moves the unit as it is, at its old cost, without crew or priority', () => {
    const { payer } = buyBack();
    expect(unitIn(payer, 'prize')).toMatchObject({
      ...{ companyId: 'red', status: 'owned', cost: 1_000_000 },
      ...{ damage: { wrecked: true }, gamesOut: 1, priority: false },
    });
    expect(crewOf(payer, 'prize')).toBeUndefined();
    expect(payer.movements).toMatchObject([{ category: 'buy_back', amount: -300_000 }]);
  });

  it("pays the seller, and leaves the seller's crew free to take any unit", () => {
    const seller = buyBack().payee ?? company();
    expect([rosterUnits(seller), seller.company.treasury]).toEqual([[], 10_300_000]);
    expect(pilotIn(seller, 'prize-crew')).toMatchObject({ unitId: null, seatFloor: 0 });
  });

  it('ends the claim, so that the unit cannot be traded to and fro', () => {
    expect(verdictOn(() => buyBackParties(unitIn(buyBack().payer, 'prize')))).toBe('not_salvaged');
  });

  it('needs the price in the treasury', () => {
    expect(verdictOn(() => buyBack({ treasury: 299_999 }))).toBe('insufficient_funds');
  });
});

describe('an offer', () => {
  it.each([
    ['red', 'blue', 'blue'],
    ['blue', 'blue', 'red'],
    ['red', null, null],
    [null, null, 'red'],
  ])('by %s, to be paid to %s, is answered by %s', (proposedBy, payeeId, answerer) => {
    expect(answererOf(deal({ proposedBy, payeeId }))).toBe(answerer);
  });

  it.each(['awaiting_approval', 'settled', 'declined', 'withdrawn', 'lapsed'] as const)(
    'that is %s cannot be accepted',
    (status) => {
      expect(verdictOn(() => assertStatus(deal({ status }), ['open']))).toBe('deal_closed');
    },
  );

  it('cannot be approved before it is accepted', () => {
    expect(verdictOn(() => assertStatus(deal({}), ['awaiting_approval']))).toBe('deal_state');
  });

  it("needs approval only above the league's threshold, and by default never", () => {
    const wary = rulesWith({ deals: { approvalAbove: 0 } });
    expect([0, 1].map((price) => needsApproval(wary, deal({ price })))).toEqual([false, true]);
    expect(needsApproval(RULES, deal({ price: 1e12 }))).toBe(false);
  });
});
