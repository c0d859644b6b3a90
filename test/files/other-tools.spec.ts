import { readFileSync } from 'node:fs';
import { newLeague, reportOf, type TestLeague } from '../support/league';
import { useServer } from '../support/server';
import { codesOf } from './support';

/** Invented, in the shape of what each tool writes. */
const file = (name: string) => readFileSync(`test/fixtures/files/other-tools/${name}`);

const server = useServer();

describe("other tools' files", () => {
  let league: TestLeague;
  const catalog = (name: string) =>
    league.organizer.post(`${league.path}/designs/import`, file(name));
  const designs = (q: string) => league.organizer.all(`${league.path}/designs?q=${q}`);

  async function roster(name: string) {
    const { path } = await league.company(name);
    return { path, ...(await league.organizer.post(`${path}/roster/import`, file(name))) };
  }

  async function draft(name: string) {
    const [a, b] = [await league.company('A'), await league.company('B')];
    for (const [company, side] of [
      [a, 'attacker'],
      [b, 'defender'],
    ] as const) {
      const { units } = await league.organizer.post(
        `${company.path}/roster/import`,
        file(`base-${side}.csv`),
      );
      company.units.push(...units.map(({ id }: any) => id));
    }
    const path = `/missions/${(await league.sign(a, b)).id}/report`;
    const answer = await a.api.post(`${path}/draft`, file(name));
    await a.api.put(`${path}?dryRun=true`, reportOf(answer.report));
    const [lancer, crawler, suit, dart] = a.units;
    const rows = [...answer.report.attacker.units, ...answer.report.defender.units];
    const ids = Object.entries({ lancer, crawler, suit, dart, titan: b.units[0] });
    const named = ids.map(([unit, id]) => [unit, rows.find(({ unitId }) => unitId === id)]);
    return { ...answer, ...Object.fromEntries(named), pilots: (await a.roster()).pilots };
  }

  beforeEach(async () => {
    league = await newLeague(server);
    await catalog('base-catalog.csv');
  });

  it("MekBay's CSV leaves a mixed design mixed, and warns of new ones", async () => {
    expect(codesOf((await catalog('mekbay-unmixes.csv')).warnings)).not.toContain('may_be_mixed');
    expect(await designs('hybrid')).toMatchObject([
      { techBase: 'mixed', buyable: false, year: 3070 },
    ]);
    league = await newLeague(server);
    expect(codesOf((await catalog('mekbay-unmixes.csv')).warnings)).toContain('may_be_mixed');
  });

  it('a QuickList unit with no card is told by its weight and its name', async () => {
    expect(await catalog('quicklist-dropship.json')).toMatchObject({
      created: 1,
      skipped: [{ line: 1 }],
    });
    expect(await designs('frame')).toMatchObject([
      { type: 'battle_armor', tons: 1.6, troopers: 4 },
    ]);
  });

  it('a QuickList unit may be primitive, or jump', async () => {
    await catalog('quicklist-skips.json');
    expect(await designs('elder')).toMatchObject([{ type: 'mech', techBase: 'inner_sphere' }]);
    expect(await designs('hopper')).toMatchObject([{ type: 'vehicle', motive: 'hover' }]);
  });

  it("MegaMek's spelling updates the design, and is the one that it gets back", async () => {
    const { path } = await roster('base-attacker.csv');
    expect(await catalog('twin-by-space.txt')).toMatchObject({ created: 0, updated: 1 });
    expect(await designs('suit')).toMatchObject([{ cost: 2_100_000 }]);
    await catalog('base-catalog.csv');
    expect(await league.organizer.get(`${path}/roster/export?format=mul`)).toContain(
      'model="[Laser](Sqd4)"',
    );
  });

  it('unread columns are named', async () => {
    expect((await catalog('unread-columns.csv')).warnings).toMatchObject([
      { code: 'column_ignored', detail: 'The column "Available To" is not read' },
      { code: 'column_ignored', detail: 'The column "Has Probe" is not read' },
    ]);
  });

  it('the newer Units.txt says mixed', async () => {
    expect((await catalog('units-txt-mixed.txt')).created).toBe(2);
    expect(await designs('mongrel')).toMatchObject([{ techBase: 'mixed' }, { techBase: 'mixed' }]);
  });

  it("LibreOffice's empty last row does not count", async () => {
    expect((await catalog('deleted-row.xlsx')).created).toBe(1);
  });

  it("MekBay's force is a roster", async () => {
    expect(await roster('mekbay-force.csv')).toMatchObject({
      units: [
        {
          chassis: 'Sample Lancer',
          damage: { armorDamaged: true, internalDamaged: true, wrecked: false },
        },
        { type: 'battle_armor', damage: { troopersLost: 0 } },
      ],
      pilots: [
        { name: 'Ada Pell', gunnery: 3, piloting: 4 },
        { name: 'Cleo Varn', gunnery: 4, piloting: 5 },
      ],
    });
  });

  it("MekHQ's hangar is a roster", async () => {
    expect((await roster('mekhq-hangar.csv')).units).toMatchObject([
      { chassis: 'Sample Lancer', cost: 4_000_000 },
    ]);
  });

  it('every sheet with a table is read', async () => {
    expect(await roster('two-sheets.xlsx')).toMatchObject({
      units: [{ chassis: 'Sample Lancer' }, { chassis: 'Sample Crawler' }],
      pilots: [{ name: 'Ada Pell' }, { name: 'Bram Osk' }],
    });
  });

  it('a kill is a wreck, and names who made it', async () => {
    const { titan, pilots } = await draft('killed-enemy.mul');
    const ada = pilots.find(({ name }: any) => name === 'Ada Pell');
    expect(titan).toMatchObject({ fate: 'wrecked', crew: 'stranded', destroyedBy: ada.id });
  });

  it("the saver's troops under salvage are dead", async () => {
    const { suit, warnings } = await draft('died-in-carrier.mul');
    expect(suit).toMatchObject({
      fate: 'annihilated',
      crew: 'killed',
      damage: { troopersLost: 4 },
    });
    expect(warnings).toContainEqual(
      expect.objectContaining({ code: 'fate_assumed', unitId: suit.unitId }),
    );
  });

  it('a name may hold a bare ampersand', async () => {
    expect((await draft('ampersand.mul')).crawler.damage.armorDamaged).toBe(true);
  });

  it("MekBay's losses are read from their labels", async () => {
    expect(await draft('mekbay-losses.mul')).toMatchObject({
      suit: { fate: 'survived', damage: { troopersLost: 2 } },
      crawler: { fate: 'wrecked' },
      dart: { fate: 'wrecked' },
    });
    expect((await roster('mekbay-losses.mul')).units).toMatchObject([
      { damage: { troopersLost: 2 } },
      { damage: { wrecked: true } },
      { damage: { wrecked: true } },
    ]);
  });

  it('a plain list says what it cannot tell', async () => {
    expect(codesOf((await draft('wreck-list.mul')).warnings)).toContain('plain_list');
  });

  it('a rank does not hide whose twin it is', async () => {
    expect(await draft('rank-hides-twin.mul')).toMatchObject({
      lancer: { damage: { armorDamaged: true } },
      unmatched: [],
    });
  });
});
