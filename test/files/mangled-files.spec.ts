import { parse } from 'csv-parse/sync';
import fc from 'fast-check';
import { unzipSync, zipSync } from 'fflate';
import { newLeague, reportOf } from '../support/league';
import { useServer } from '../support/server';
import { workedExampleIn } from '../support/worked-example';
import { mangled } from './mangle';
import { fixture, workbook } from './support';

const RUNS = { seed: 3085, numRuns: Number(process.env.PAYMASTER_MANGLED_RUNS ?? 30) };

const server = useServer();

describe('mangled files', () => {
  let game: Awaited<ReturnType<typeof workedExampleIn>>;
  const paths = { catalog: '', roster: '', mission: '' };

  beforeAll(async () => {
    game = await workedExampleIn(await newLeague(server));
    const { league, attacker, defender } = game;
    await league.design('clanSentry');
    paths.catalog = `${league.path}/designs/import`;
    paths.roster = `${(await league.company('Newcomers')).path}/roster/import`;
    paths.mission = `/missions/${(await league.sign(attacker, defender)).id}`;
  });

  /** A dry run writes to the database and rolls back, so its constraints are tried too. */
  async function expectNo500(
    path: string,
    files: fc.Arbitrary<Buffer>,
    check?: (body: any) => unknown,
  ) {
    const statuses = new Set<number>();
    const answers = async (file: Buffer) => {
      const { status, body } = await game.league.organizer.send(
        'POST',
        `${path}?dryRun=true`,
        file,
      );
      expect([200, 413, 422]).toContain(status);
      statuses.add(status);
      if (status === 200) await check?.(body);
    };
    await fc.assert(fc.asyncProperty(files, answers), RUNS);
    expect([...statuses]).toEqual(expect.arrayContaining([200, 422]));
  }

  it.each([
    'catalog.csv',
    'megamek-units.txt',
    'mekbay.csv',
    'mekbay-units.json',
    'quicklist.json',
  ])('made from %s get a success or a 4xx', (name) =>
    expectNo500(paths.catalog, mangled(fixture(name))),
  );

  it('made from a roster sheet get a success or a 4xx', () =>
    expectNo500(paths.roster, mangled(fixture('roster.csv'))));

  it('made from a workbook, or from the XML in one, get a success or a 4xx', async () => {
    const whole = await workbook(parse(fixture('roster.csv')));
    const parts = unzipSync(whole);
    const inside = Object.entries(parts).map(([name, part]) =>
      mangled(part).map((bytes) => Buffer.from(zipSync({ ...parts, [name]: bytes }))),
    );
    await expectNo500(paths.roster, fc.oneof(mangled(whole), ...inside));
  });

  it('made from a unit list get a success or a 4xx', () => {
    const list = fixture('worked-example.mul').replace(/<\/?(survivors|salvage)>/g, '');
    return expectNo500(paths.roster, mangled(list.replaceAll('record', 'unit')));
  });

  it('made from a record get a 4xx, or a draft that is a valid report', () => {
    const file = fixture('worked-example.mul')
      .replace(/ATTACKER-(\d)/g, (_, index) => game.attacker.units[index]!)
      .replace(/DEFENDER-(\d)/g, (_, index) => game.defender.units[index]!);
    return expectNo500(`${paths.mission}/report/draft`, mangled(file), ({ report }) =>
      game.attacker.api.put(`${paths.mission}/report?dryRun=true`, reportOf(report)),
    );
  });
});
