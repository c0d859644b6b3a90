import fc from 'fast-check';
import { anyGame } from '../../../test/support/any-game';
import {
  company,
  DAVION,
  type DesignId,
  KURITA,
  RULES,
  verdictOn,
} from '../../../test/support/books';
import { battleOf, proposal, signed } from '../../../test/support/games';
import { withCompany } from '../../core/books';
import { UNHARMED } from '../../core/damage';
import { CREW_FATES, FATES, FIELD_HOLDERS, MISSION_TYPES, withContract } from '../../core/mission';
import { refusalFrom } from '../../core/refusal';
import { sign, type Signature } from '../terms/signing.rules';
import { reportOptions } from './report-options.rules';
import { signingOptions } from './signing-options.rules';

const SEEDED = { seed: 3145, numRuns: 40 };
const sometimes = <Value>(value: fc.Arbitrary<Value>) => fc.option(value, { freq: 2 });

const anyTable = fc.record({
  units: fc.array(
    fc.record({
      design: fc.constantFrom<DesignId>('mech', 'scout', 'tank'),
      battleValue: fc.option(fc.nat(2000)),
      gamesOut: fc.constantFrom(0, 0, 0, 1),
      damage: fc.constantFrom({}, {}, {}, { armorDamaged: true }),
      crew: fc.constantFrom({}, {}, {}, null),
    }),
    { maxLength: 5 },
  ),
  points: fc.record({ [DAVION]: fc.integer({ min: -2, max: 4 }), [KURITA]: fc.nat(4) }),
  employer: sometimes(fc.constant(DAVION)),
  maxTons: sometimes(fc.integer({ min: 20, max: 60 })),
  maxBattleValue: sometimes(fc.nat(2000)),
  openWashupId: fc.constantFrom(null, null, null, 'washup'),
});

it('allows a unit or a clause exactly when a signature with it succeeds', () => {
  const seen = new Set<string | null>();
  const property = fc.property(anyTable, ({ units, points, employer, openWashupId, ...limits }) => {
    const roster = { ...Object.fromEntries(units.entries()), sound: { tons: 1, battleValue: 0 } };
    const books = withCompany(company({ units: roster, points }), { openWashupId });
    const mission = withContract({ ...proposal(), ...limits }, 'red', { employer });
    const options = signingOptions(RULES, mission, books)!;
    const expectVerdict = (
      {
        allowed,
        reason,
        detail,
      }: (typeof options.units)[0] | (typeof options.employers)[0]['clauses'][0],
      signature: Signature,
    ) => {
      const refusal = refusalFrom(() => sign(mission, books, signature, RULES));
      expect([allowed, reason, detail]).toEqual([
        !refusal,
        refusal?.code ?? null,
        refusal?.message ?? null,
      ]);
      seen.add(reason);
    };
    for (const unit of options.units) {
      expectVerdict(unit, { unitIds: [unit.unitId], employer: DAVION });
    }
    for (const { name, clauses } of options.employers) {
      for (const clause of clauses) {
        expectVerdict(clause, { unitIds: ['sound'], employer: name, clauses: [clause.name] });
      }
    }
  });
  fc.assert(property, SEEDED);
  expect(seen).toEqual(
    new Set([null, 'washup_open', 'force_too_large', 'unit_not_deployable', 'clauses_not_earned']),
  );
});

it('lists a fate, a crew, a kind of damage or a holder exactly when a report may give it', () => {
  const property = fc.property(anyGame, fc.constantFrom(...MISSION_TYPES), (sketch, type) => {
    const { mission } = signed({ ...sketch, type });
    const { units, fieldHolders } = reportOptions(RULES, mission)!;
    const fits = (game: object) =>
      verdictOn(() => battleOf({ type, fieldHeldBy: 'defender', ...game }, mission)) === 'allowed';
    expect(FIELD_HOLDERS.filter((fieldHeldBy) => fits({ fieldHeldBy }))).toEqual(fieldHolders);
    for (const { side, unitId, fates, damage } of units) {
      const takes = (row: object) => fits({ [side]: { results: { [unitId]: row } } });
      const pairs = FATES.flatMap((fate) => CREW_FATES.map((crew) => ({ fate, crew })));
      const listed = fates.flatMap(({ fate, crews }) => crews.map((crew) => ({ fate, crew })));
      expect(new Set(pairs.filter(takes))).toEqual(new Set(listed));
      const kinds = Object.keys(UNHARMED).filter((kind) => takes({ damage: { [kind]: 1 } }));
      expect(damage.map(({ kind }) => kind)).toEqual(kinds);
      expect(damage.filter(({ kind, max }) => !takes({ damage: { [kind]: max ?? true } }))).toEqual(
        [],
      );
    }
  });
  fc.assert(property, { ...SEEDED, numRuns: 10 });
});
