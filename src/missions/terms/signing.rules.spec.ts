import { company, DAVION, KURITA, refusalTo, rulesWith } from '../../../test/support/books';
import { RULES, verdictOn } from '../../../test/support/books';
import { attackerOf, folded, proposal, type SideSketch, signed } from '../../../test/support/games';
import { type Books, withCompany } from '../../core/books';
import { pointsWith } from '../../core/posting';
import { sign, standDown } from './signing.rules';

const lance = (count: number) =>
  Object.fromEntries(Array.from({ length: count }, (_, index) => [`u${index}`, {}]));
const signAs = (books: Books, mission = proposal()) =>
  sign(mission, books, { unitIds: ['a'] }, RULES);
const red = company({ units: { a: {}, home: {} } });
const blue = company({ id: 'blue', units: { a: {} } });

describe('a signature', () => {
  it('freezes the force alone, until it stands down', () => {
    const { books } = signAs(red);
    expect(books.units.map(({ committed }) => committed)).toEqual([true, false]);
    expect(books.company.openMissionId).toBe('mission');
    expect(standDown(books)).toEqual(red);
  });

  it('makes the mission signed once both sides have given theirs, in either order', () => {
    const first = signAs(blue).mission;
    const second = signAs(red, first).mission;
    expect([first.state, second.state]).toEqual(['proposed', 'signed']);
  });

  it('fixes the rulebook version if it is the first', () => {
    const first = signAs({ ...red, rulebookVersion: 3 }).mission;
    const second = signAs({ ...blue, rulebookVersion: 4 }, first).mission;
    expect(second.rulebookVersion).toBe(3);
  });

  it('is given once, and not to a cancelled mission', () => {
    for (const mission of [signAs(red).mission, { ...proposal(), state: 'cancelled' as const }]) {
      expect(verdictOn(() => signAs(red, mission))).toBe('mission_state');
    }
  });

  const under = (status: 'captive' | 'killed') =>
    company({ units: { a: {} }, pilots: { boss: { commander: true, status } } });

  it.each([
    ['has signed another mission', signAs(red).books, 'mission_open'],
    ['has one stage of its wash-up left', attackerOf().at('roster').books, 'washup_open'],
    ['has finished its wash-up', attackerOf().finish(), 'allowed'],
    ['has folded', folded(red), 'company_folded'],
    ['has lost its commander', under('killed'), 'no_commander'],
    ['has a captive commander', under('captive'), 'allowed'],
    ['is deep in debt', company({ treasury: -1e9, units: { a: {} } }), 'allowed'],
    ['does not own the unit', company(), 'not_on_roster'],
  ])('of a company that %s', (_state, books, verdict) => {
    expect(verdictOn(() => signAs(books))).toBe(verdict);
  });
});

describe('a force', () => {
  it.each([
    [12, 'allowed'],
    [13, 'force_too_large'],
  ])('of %d units: %s', (count, verdict) => {
    expect(verdictOn(() => signed({ attacker: { units: lance(count) } }))).toBe(verdict);
  });

  it.each([
    [50.3, 'allowed'],
    [50.299, 'force_too_large'],
  ])('of 50.1 and 0.2 tons under a limit of %d: %s', (maxTons, verdict) => {
    const units = { a: { tons: 50.1 }, b: { tons: 0.2 } };
    expect(verdictOn(() => signed({ maxTons, attacker: { units } }))).toBe(verdict);
  });

  it('is refused with every reason of every unit that cannot deploy', () => {
    const units = { a: {}, b: { gamesOut: 1, crew: null }, c: { damage: { armorDamaged: true } } };
    expect(refusalTo(() => signed({ attacker: { units } }))).toMatchObject({
      code: 'unit_not_deployable',
      pointers: ['/unitIds/1', '/unitIds/1', '/unitIds/2'],
    });
  });
});

it('lists every fault of a signature under the code of the first, with no id in its detail', () => {
  const books = withCompany(company({ units: { a: { crew: null } } }), { openWashupId: 'w-1' });
  const signature = { unitIds: ['a', 'u-1'], clauses: ['half_salvage'] };
  expect(refusalTo(() => sign(proposal({ maxTons: 1 }), books, signature, RULES))).toEqual({
    code: 'washup_open',
    detail:
      'red must first finish the wash-up of its last game; That unit is not on the roster of red; ' +
      'The force weighs 50 tons; the mission allows 1; and 2 more',
    pointers: ['', '/unitIds/1', '/unitIds', '/unitIds/0', '/clauses'],
  });
});

describe('clauses', () => {
  const rules = rulesWith({ clauses: { token: { points: 0 } } });
  const signWith = (attacker: SideSketch) => signed({ rules, attacker });

  it.each([
    [['free_transport', 'premium_pay'], 5, 'allowed'],
    [['free_transport', 'premium_pay'], 4, 'clauses_not_earned'],
    [['half_salvage'], 0, 'clauses_not_earned'],
    [['token'], 0, 'allowed'],
    [['token'], -1, 'clauses_not_earned'],
    [[], -5, 'allowed'],
  ])('%j with %d points, whatever other factions think: %s', (clauses, held, verdict) => {
    const points = { [DAVION]: held, [KURITA]: 99 };
    expect(verdictOn(() => signWith({ clauses, points }))).toBe(verdict);
  });

  it('spend no points', () => {
    const [books] = signWith({ clauses: ['premium_pay'], points: { [DAVION]: 3 } }).parties;
    expect([pointsWith(books, DAVION), books.movements]).toEqual([3, []]);
  });

  it.each([
    [0, ['half_salvage'], 50],
    [50, ['half_salvage'], 50],
    [50, ['full_salvage'], 100],
    [100, ['half_salvage'], 100],
  ] as const)('turn rights of %d with %j into %d', (salvageRights, clauses, rights) => {
    const terms = { salvageRights, clauses: [...clauses], points: { [DAVION]: 4 } };
    expect(signWith(terms).mission.contracts[0].salvageRights).toBe(rights);
  });

  it("named at signing replace those of the proposal, and the proposal's leave no trace", () => {
    const mission = proposal({ attacker: { clauses: ['full_salvage'] } });
    const signature = { unitIds: ['a'], clauses: [] };
    const [attacker] = sign(mission, red, signature, RULES).mission.contracts;
    expect(attacker).toMatchObject({ clauses: [], salvageRights: 0 });
  });
});
