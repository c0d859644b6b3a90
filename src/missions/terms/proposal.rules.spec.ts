import { DAVION, RULES, verdictOn } from '../../../test/support/books';
import { proposal } from '../../../test/support/games';
import type { Size } from '../../core/mission';
import { partyFaults, propose, type Terms } from './proposal.rules';

const red = { companyId: 'red', employer: 'davion' };

const contractFor = (size: Size, attacker: Terms) =>
  propose(RULES, { type: 'escort', size, attacker, defender: { companyId: 'blue' } }, proposal())
    .contracts[0];

describe('a contract', () => {
  it.each([
    ['small', 2_500_000],
    ['medium', 4_500_000],
    ['large', 7_000_000],
  ] as const)('for a %s mission pays %d and gives no rights, unless agreed', (size, pay) => {
    const usual = { pay, salvageRights: 0, clauses: [], employer: DAVION, signed: false };
    expect(contractFor(size, red)).toMatchObject(usual);
  });

  it('may pay nothing', () => {
    expect(contractFor('large', { ...red, pay: 0 }).pay).toBe(0);
  });

  it.each([
    [{ employer: 'ComStar' }, 'unknown_faction'],
    [{ clauses: ['danger_money'] }, 'unknown_clause'],
  ])('with %j is refused: %s', (terms, code) => {
    expect(verdictOn(() => contractFor('small', { ...red, ...terms }))).toBe(code);
  });

  it('of a guest needs no employer and no signature', () => {
    const guest = { companyId: null, guest: 'Pirates', employer: null, signed: true, force: [] };
    expect(contractFor('small', { guest: 'Pirates' })).toMatchObject(guest);
  });
});

describe('the parties to a mission', () => {
  it.each<[Terms, Terms, string[]]>([
    [red, { companyId: 'blue' }, []],
    [red, { guest: 'Pirates' }, []],
    [red, red, ['/defender/companyId']],
    [{ guest: 'Pirates' }, { guest: 'Militia' }, ['/defender/companyId']],
    [red, { guest: 'Pirates', companyId: 'blue' }, ['/defender/companyId']],
    [{ guest: 'Pirates', unitIds: ['a'] }, red, ['/attacker/unitIds']],
    [{ guest: 'Pirates', clauses: ['premium_pay'] }, red, ['/attacker/clauses']],
  ])('%j against %j have faults at %j', (attacker, defender, pointers) => {
    expect(partyFaults({ attacker, defender }).map(({ pointer }) => pointer)).toEqual(pointers);
  });
});
