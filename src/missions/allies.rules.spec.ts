import {
  company,
  type CompanySketch,
  DAVION,
  refusalTo,
  RULES,
  verdictOn,
} from '../../test/support/books';
import { proposal } from '../../test/support/games';
import { rosterUnits } from '../core/books';
import { rollRescues } from '../salvage/captives/rescue.rules';
import { consequencesOf } from '../salvage/consequences.rules';
import { bonusPointsOf } from '../washup/stages/09-skill-points';
import { gameOf } from '../washup/stages/stage';
import { fileReport } from './reports/agreement.rules';
import { readReport, type SideResultInput } from './reports/report.rules';
import { forcesIn, type Proposal, propose, type Terms } from './terms/proposal.rules';
import { signAll } from './terms/signing.rules';

type Party = CompanySketch & Terms;

/** Attackers `a0`, `a1`… against `d0`, `d1`…, each with one unit, `<company>-u`, unless given. */
function signedBy(attackers: Party[], defenders: Party[] = [{}], limits: Partial<Proposal> = {}) {
  const side = (parties: Party[], prefix: string) =>
    parties.map((party, index) => {
      const id = prefix + index;
      const books = company({ id, units: { [`${id}-u`]: {} }, ...party });
      const unitIds = rosterUnits(books).map((unit) => unit.id);
      return { books, terms: { companyId: id, employer: DAVION, unitIds, ...party } };
    });
  const sides = [side(attackers, 'a'), side(defenders, 'd')];
  const [attacker, defender] = sides.map(([lead, ...allies]) => ({
    ...lead.terms,
    allies: allies.map(({ terms }) => terms),
  }));
  const given: Proposal = {
    type: 'open_engagement',
    size: 'medium',
    attacker,
    defender,
    ...limits,
  };
  const parties = sides.flat().map(({ books }) => books);
  return signAll(RULES, propose(RULES, given, proposal()), parties, forcesIn(given)).mission;
}

type Result = Partial<SideResultInput>;

function reported(
  mission: ReturnType<typeof signedBy>,
  defender: Result,
  attacker: Result = {},
  fieldHeldBy: 'attacker' | 'nobody' = 'attacker',
) {
  const input = {
    fieldHeldBy,
    attacker: { outcome: 'success' as const, ...attacker },
    defender: { outcome: 'failure' as const, ...defender },
  };
  return fileReport(mission, readReport(RULES, mission, input, []), []);
}

const wrecked = (unitId: string, more = {}) => ({ unitId, fate: 'wrecked' as const, ...more });

describe('allies', () => {
  it('share the default pay equally, whatever one of them agrees', () => {
    const { contracts } = signedBy([{}, { pay: 9 }, {}], [{}], { size: 'small' });
    expect(contracts.map(({ pay }) => pay)).toEqual([833_333, 9, 833_333, 2_500_000]);
  });

  it.each([
    [{ maxTons: 100, maxBattleValue: 2000 }, 'allowed'],
    [{ maxTons: 99 }, 'force_too_large'],
    [{ maxBattleValue: 1999 }, 'force_too_large'],
  ])("of 50 tons and 1,000 each share their side's %j: %s", (limits, verdict) => {
    const [one, two, foe] = ['p', 'q', 'r'].map((id) => ({
      units: { [id]: { battleValue: 1000 } },
    }));
    expect(verdictOn(() => signedBy([one, two], [foe], limits))).toBe(verdict);
  });

  it('may each bring twelve units', () => {
    const dozen = (prefix: string) => ({
      units: Object.fromEntries(Array.from({ length: 12 }, (_, index) => [prefix + index, {}])),
    });
    expect(signedBy([dozen('p'), dozen('q')]).state).toBe('signed');
  });

  it("each get the raid's bonus points, and their own painted bonus", () => {
    const mission = reported(signedBy([{}, {}]), {}, { painted: true });
    const games = ['a0', 'a1', 'd0'].map((id) => gameOf(mission, id));
    expect(games.map((game) => bonusPointsOf(RULES, game))).toEqual([3, 3, 1]);
    expect(games.map(({ result }) => result.painted)).toEqual([true, false, false]);
  });
});

describe('a lost unit', () => {
  it.each([
    [[0, 50, 100], undefined, 'a2', 'on_field'],
    [[0, 50, 50], undefined, 'a1', 'on_field'],
    [[0, 0, 0], undefined, 'a0', 'lost'],
    [[100, 0, 50], 'a1', 'a1', 'lost'],
  ] as const)(
    'under rights of %j, claimed by %s, goes to %s and is %s',
    (rights, claimedBy, claimant, unitFate) => {
      const mission = signedBy(rights.map((salvageRights) => ({ salvageRights })));
      const loss = consequencesOf(
        RULES,
        reported(mission, { units: [wrecked('d0-u', { claimedBy })] }),
      ).at(-1);
      expect(loss).toMatchObject({ claimant: { companyId: claimant }, unitFate });
    },
  );

  it.each([
    [wrecked('d0-u', { claimedBy: 'd1' }), '/defender/units/0/claimedBy'],
    [wrecked('d0-u', { destroyedBy: 'd1-u-crew' }), '/defender/units/0/destroyedBy'],
    [{ unitId: 'd0-u', destroyedBy: 'a0-u-crew' }, '/defender/units/0'],
  ])('is not credited as %j', (row, pointer) => {
    expect(refusalTo(() => reported(signedBy([{}], [{}, {}]), { units: [row] })).pointers).toEqual([
      pointer,
    ]);
  });
});

describe('a rescue', () => {
  const mission = signedBy([{}, {}], [{ units: { 'd0-u': { activeProbe: true } } }, {}]);
  const resultsOf = (attacker: Result) => {
    const game = reported(
      mission,
      { units: [wrecked('d0-u'), wrecked('d1-u')] },
      attacker,
      'nobody',
    );
    return rollRescues(RULES, game, () => 3).contracts.map(({ rescues }) => rescues[0]?.result);
  };

  it("is helped by the company's own probe, and no ally's", () => {
    expect(resultsOf({})).toEqual([undefined, undefined, 'rescued', 'captured']);
  });

  it('ends in a swap if any company of each side lost a captive', () => {
    expect(resultsOf({ units: [wrecked('a1-u')] })).toEqual([
      undefined,
      'swapped',
      'rescued',
      'swapped',
    ]);
  });
});
