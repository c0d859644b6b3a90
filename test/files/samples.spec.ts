import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { UNHARMED } from '../../src/core/damage';
import { conditionOf } from '../../src/files/mul/condition';
import { newLeague, reportOf } from '../support/league';
import { useServer } from '../support/server';
import { mulOf } from './world';

const UNDAMAGED = {
  'mekhq-0.42-example.mul': 'mech',
  'mekhq-0.49.19-infantry-field-guns.mul': 'infantry',
  'mm-0.47-clan-boxset.mul': 'mech',
  'mm-2009-ejected-int-ids.mul': 'mech',
  'mm-2014-protomek.mul': 'protomech',
  'ultramek-0.49.20-example2.mul': 'mech',
} as const;

const server = useServer();

/** Other people's files, which the project may not ship: it holds catalog/ and mul/. */
const folder = process.env.PAYMASTER_SAMPLES ?? '';

(folder ? describe : describe.skip)('real files', () => {
  const sample = (name: string) => readFileSync(join(folder, name));

  it.each([
    ['mul-quicklist-mechs.json', 256, 49],
    ['megamek-units-excerpt.txt', 7, 0],
    ['mekbay-units-excerpt.json', 2, 0],
  ])('reads %s', async (name, created, skipped) => {
    const { organizer, path } = await newLeague(server);
    const answer = await organizer.post(`${path}/designs/import`, sample(`catalog/${name}`));
    expect([answer.created, answer.skipped.length]).toEqual([created, skipped]);
  });

  it("reads MekBay's older units.json, and a second import changes nothing", async () => {
    const { organizer, path } = await newLeague(server);
    const send = () =>
      organizer.post(`${path}/designs/import`, sample('catalog/mekbay-units-older.json'));
    const { created, skippedByReason } = await send();
    const designs = await organizer.all(`${path}/designs`);
    const mechs = designs.filter(({ type }) => type === 'mech');
    expect([mechs.length, mechs.filter(({ techBase }) => techBase === 'mixed').length]).toEqual([
      269, 34,
    ]);
    expect(designs.filter(({ type }) => type === 'aerospace')).toHaveLength(18);
    expect(skippedByReason).toMatchObject([
      { reason: 'the campaign has no such type of unit', count: 37 },
    ]);
    expect(await send()).toMatchObject({ created: 0, updated: 0, unchanged: created });
  });

  it("has MegaMek's price for the Sentry SNT-W5", async () => {
    const { organizer, path } = await newLeague(server);
    await organizer.post(`${path}/designs/import`, sample('catalog/megamek-units-excerpt.txt'));
    expect(await organizer.all(`${path}/designs?q=SNT-W5`)).toMatchObject([{ cost: 7_275_380 }]);
  });

  it('reads the whole catalog, then a damaged force and every .mul file against it', async () => {
    const league = await newLeague(server);
    const { organizer } = league;
    const send = () => organizer.post(`${league.path}/designs/import`, sample('catalog/units.csv'));
    const first = await send();
    expect([first.created, first.skipped.length]).toEqual([5485, 2451]);
    expect(first.skippedByReason).toMatchObject([
      { reason: 'the cost is unknown', count: 2439 },
      { count: 11 },
      { count: 1 },
    ]);
    expect(await send()).toEqual({ ...first, created: 0, unchanged: 5485 });

    const [a, b] = [await league.company('A'), await league.company('B')];
    const rosters = [
      ['Blackjack BJ-2', 'Black Knight BL-9-KNT', 'Mad Dog Prime', 'Guillotine GLT-5M'],
      ['Assassin ASN-23', 'Goliath GOL-1H', 'Burke Defense Tank', 'Fury Command Tank'],
    ].map((names) => names.map((name, index) => `${name},4/5,${index === 0}`).join('\n'));
    await organizer.post(`${a.path}/roster/import`, `unit,skills,commander\n${rosters[0]}`);
    await organizer.post(`${b.path}/roster/import`, `unit,skills,commander\n${rosters[1]}`);
    const { id } = await league.sign(a, b);
    const draft = (name: string) =>
      organizer.post(`/missions/${id}/report/draft`, sample(`mul/${name}`));
    for (const name of readdirSync(join(folder, 'mul'))) await draft(name);

    const { report, warnings, unmatched } = await draft('mekhq-2015-damaged-mixed.mul');
    const broken = { ...UNHARMED, armorDamaged: true, internalDamaged: true };
    expect([...report.attacker.units, ...report.defender.units]).toMatchObject([
      { fate: 'survived', damage: UNHARMED },
      { fate: 'survived', crew: 'safe', damage: broken },
      { damage: { ...broken, engineHits: 1, locationsLost: 1 } },
      { fate: 'wrecked', damage: { ...broken, locationsLost: 2 } },
      { damage: { ...broken, gyroHits: 2, engineHits: 1, locationsLost: 4 } },
      { damage: { ...broken, gyroHits: 2, engineHits: 2, locationsLost: 2 } },
      { damage: { ...UNHARMED, armorDamaged: true, motiveHits: 1 } },
      { damage: { ...UNHARMED, armorDamaged: true } },
    ]);
    expect(warnings.map(({ detail }: any) => detail)).toEqual(
      expect.arrayContaining([
        expect.stringMatching(/^Burke.*motive damage 1 and penalty 2/),
        expect.stringMatching(/^Fury.*sensors 2, engine hit$/),
      ]),
    );
    expect(unmatched).toHaveLength(11);
    await organizer.put(`/missions/${id}/report`, reportOf(report));
  });

  it.each(Object.entries(UNDAMAGED))('finds no damage in %s', async (name, type) => {
    const { entities } = await mulOf(sample(`mul/${name}`));
    const unit = { type, tons: 50, troopers: type === 'infantry' ? 28 : null };
    expect(entities.length).toBeGreaterThan(0);
    for (const entity of entities) expect(conditionOf(entity, unit).damage).toEqual(UNHARMED);
  });
});
