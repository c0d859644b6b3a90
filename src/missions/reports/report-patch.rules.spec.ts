import { CATALOG, refusalTo, RULES } from '../../../test/support/books';
import { battleOf, type GameSketch, signed } from '../../../test/support/games';
import { UNHARMED } from '../../core/damage';
import { fileReport } from './agreement.rules';
import { patchedReport, type ReportPatch } from './report-patch.rules';
import { reportWarnings } from './report-warnings.rules';
import { readReport } from './report.rules';

function reported(game: GameSketch) {
  const { mission } = signed(game);
  return fileReport(mission, battleOf(game, mission), []);
}

describe('a patch', () => {
  const mission = reported({
    atClub: true,
    defender: {
      payPercent: 10,
      units: { x: {}, squad: { design: 'squad' } },
      results: {
        x: { fate: 'wrecked', rescueRolls: [2], destroyedBy: 'a-crew', damage: { gyroHits: 2 } },
        squad: { fate: 'annihilated', destroyedBy: 'a-crew' },
      },
    },
  });
  const { version, ...battle } = mission.report!;
  const patched = (patch: ReportPatch) =>
    readReport(RULES, mission, patchedReport(mission, patch), CATALOG);

  it('leaves all that it does not name, and clears what it gives as null', () => {
    expect(patched({})).toEqual(battle);
    expect(patched({ title: 'Kerr', defender: { payPercent: null } })).toEqual({
      ...battle,
      title: 'Kerr',
      defender: { ...battle.defender, payPercent: null },
    });
  });

  const ALIVE = { fate: 'survived', crew: 'safe', destroyedBy: null, rescueRolls: [] };

  it.each([
    ['x', { damage: { engineHits: 1 } }, { damage: { ...UNHARMED, engineHits: 1, gyroHits: 2 } }],
    ['x', { destroyedBy: null }, { destroyedBy: null }],
    ['x', { fate: 'annihilated' }, { fate: 'annihilated', crew: 'killed' }],
    ['x', { fate: 'survived' }, ALIVE],
    ['squad', { fate: 'survived' }, { ...ALIVE, damage: UNHARMED }],
    [
      'squad',
      { damage: { troopersLost: 3 } },
      { ...ALIVE, damage: { ...UNHARMED, troopersLost: 3 } },
    ],
  ] as const)('to the row of %s, of %j, changes just %j', (unitId, row, change) => {
    expect(patched({ defender: { units: [{ unitId, ...row }] } }).defender.units).toEqual(
      battle.defender.units.map((was) => (was.unitId === unitId ? { ...was, ...change } : was)),
    );
  });

  it('has its faults pointed out by their place in it', () => {
    const units = [{ unitId: 'squad', fate: 'wrecked' as const }, { unitId: 'stranger' }];
    expect(refusalTo(() => patched({ defender: { units } })).pointers).toEqual([
      '/defender/units/0',
      '/defender/units/1/unitId',
    ]);
  });
});

it.each<[GameSketch, string[]]>([
  [{ defender: { results: { x: { fate: 'wrecked' } } } }, ['lost_to_nobody']],
  [
    {
      attacker: { salvageRights: 50 },
      defender: { results: { x: { fate: 'wrecked', damage: { engineHits: 3 } } } },
    },
    [],
  ],
  [{ defender: { results: { x: { fate: 'annihilated' } } } }, []],
  [{ attacker: { results: { a: { damage: { engineHits: 1 } } } } }, ['hits_without_damage']],
  [{ attacker: { results: { a: { damage: { engineHits: 1, internalDamaged: true } } } } }, []],
  [{ attacker: { results: { a: { fate: 'wrecked', rescueRolls: [1] } } } }, ['unused_dice']],
  [{ fieldHeldBy: 'defender' }, ['loser_holds_field']],
  [{ type: 'escort' }, []],
])('warns of %j: %j', (game, codes) => {
  expect(reportWarnings(RULES, reported(game)).map(({ code }) => code)).toEqual(codes);
});
