import { rosterPilots, rosterUnits } from '../../src/core/books';
import { codesOf, detailsOf, refusalBy, workbook } from './support';
import { CATALOG, importRoster } from './world';

describe("a league's own roster sheet", () => {
  const SHEET = [
    ['Iron Magpies'],
    ['Treasury:', '12.500.000'],
    ['Davion', 3],
    ['Name', 'Mech', 'G/P', 'XP', 'Leader', 'Condition', 'Paint'],
    ['Inés', 'sentry snt04', '3 / 4', 2, 'x', 'Armour', 'red'],
    ['Cash', '-', '5/6', '', '', '', ''],
    ['Total', '', '', 2],
  ];

  it.each([
    ['CSV', async () => SHEET.map((row) => row.join(';')).join('\r\n')],
    ['xlsx', () => workbook(SHEET)],
  ])('is read as %s, with its labelled balances', async (_, save) => {
    const { books, warnings } = await importRoster(await save());
    expect(books.company.treasury).toBe(12_500_000);
    expect(books.factionPoints).toMatchObject([{ faction: 'Federated Suns', points: 3 }]);
    expect(rosterUnits(books)).toMatchObject([{ model: 'SNT-04', damage: { armorDamaged: true } }]);
    expect(rosterPilots(books)).toMatchObject([
      { name: 'Inés', gunnery: 3, piloting: 4, skillPoints: 2, commander: true },
      { name: 'Cash', unitId: null },
    ]);
    expect(codesOf(warnings)).toEqual(['column_ignored', 'row_ignored']);
  });

  it.each([
    ['Treasury: 1,250,000', 1_250_000],
    ['Cash,"(1,250,000)"', -1_250_000],
    ['Treasury report', 30_000_000],
  ])('finds the treasury in %s', async (label, treasury) => {
    const { books } = await importRoster(`${label}\nunit,skills\nSample Tank,4/5`);
    expect(books.company.treasury).toBe(treasury);
  });

  it('names a row that has no unit, crew or balance', async () => {
    const { warnings } = await importRoster('unit,damage,treasury\nSample Tank,,\n,heavy,\n,,5');
    expect(warnings).toMatchObject([{ code: 'row_ignored', line: 3 }]);
  });

  it('makes no crew of a total that has added up the skills', async () => {
    const { books } = await importRoster(
      'group,unit,gunnery,piloting\nFirst,Sample Tank,3,4\nTotal,,3,4',
    );
    expect(rosterPilots(books)).toHaveLength(1);
  });

  it('has every fault listed', async () => {
    const refusal = await refusalBy(() =>
      importRoster(
        [
          'unit,pilot,skills,commander,gyro hits,troopers lost,treasury,faction,points',
          'Sample Tank,A,4/5,yes,1,,100,Nobody,2',
          'Sample Platoon,B,4/5,yes,,28,200,,',
          'Sentry SNT-04,C,04-May,perhaps,4,,,,',
          ',D,,,,,,,',
        ].join('\n'),
      ),
    );
    expect(detailsOf(refusal)).toEqual(
      [
        'Line 2: gyro_hits does not fit Sample Tank',
        'Line 2: there is no faction "Nobody"',
        'Line 3: troops are never wrecked, and with no troopers left',
        'Line 3: line 2 has the commander already',
        'Line 3: treasury "200" differs from the 100',
        'Line 4: gyro_hits must be a whole number from 0 to 3',
        'Line 4: skills "04-May" is a date',
        'Line 4: commander "perhaps" is not yes or no',
        'Line 5: a crew needs gunnery and piloting',
      ].map((detail) => expect.stringContaining(detail)),
    );
  });

  it('is refused where a workbook has made a date of the skills', async () => {
    const file = await workbook([
      ['unit', 'skills'],
      ['Sample Tank', new Date('2026-04-05')],
    ]);
    expect((await refusalBy(() => importRoster(file))).message).toMatch(/^Line 2: .* is a date/);
  });

  it('needs a type where a mech and a fighter share a name', async () => {
    const catalog = [...CATALOG, { ...CATALOG[0]!, id: 'twin', type: 'aerospace' as const }];
    const { message } = await refusalBy(() => importRoster('unit\nSentry SNT-04', catalog));
    expect(message).toContain('Sentry SNT-04 (mech) or Sentry SNT-04 (aerospace)');
    for (const file of [
      'unit,type\nSentry SNT-04,Fighter',
      '<entity chassis="Sentry" model="SNT-04" type="Aerodyne"/>',
    ]) {
      const { books } = await importRoster(file, catalog);
      expect(rosterUnits(books)).toMatchObject([{ type: 'aerospace' }]);
    }
  });

  it("reads MekBay's points of damage, and leaves out troops that are destroyed", async () => {
    const { books, warnings } = await importRoster(
      [
        'chassis,model,gunnery,piloting,BV,armorDamage,internalDamage,destroyed,type,subtype',
        'Sentry,SNT-04,4,5,400 (1069),0,41,TRUE,Mek,BattleMek',
        'Sample Platoon,,4,5,70 (90),0,6,FALSE,Infantry,Conventional Infantry',
        'Sample Platoon,,4,5,0 (90),0,28,TRUE,Infantry,Conventional Infantry',
      ].join('\n'),
    );
    expect(rosterUnits(books)).toMatchObject([
      { damage: { wrecked: true, armorDamaged: false, internalDamaged: true } },
      { damage: { troopersLost: 6 } },
    ]);
    expect(rosterPilots(books)).toHaveLength(2);
    expect(warnings).toContainEqual(expect.objectContaining({ code: 'row_ignored', line: 4 }));
  });

  it("reads MekHQ's hangar, and refuses its personnel by name", async () => {
    const { books, warnings } = await importRoster(
      'Name,Type,Class,Value,Status,Condition,Assigned to,Crew\nSentry SNT-04 - Old Faithful,Mek,Medium,1,Mothballed,Light Damage,-,0/1',
    );
    expect(rosterUnits(books)).toMatchObject([
      { name: 'Old Faithful', cost: 3_231_527, damage: { armorDamaged: true } },
    ]);
    expect(codesOf(warnings)).toEqual(expect.arrayContaining(['damage_assumed', 'crews_left_out']));
    const personnel =
      'Rank,Given Name,Surname,Skill Level,Role,Mek,XP\nCaptain,Ada,Pell,Veteran,MekWarrior,3/4,2';
    expect((await refusalBy(() => importRoster(personnel))).message).toMatch(
      /MekHQ's personnel table.*\.mul/,
    );
  });

  it('cannot hold more than a company does', async () => {
    const { code } = await refusalBy(() => importRoster(`unit\n${'Sample Tank\n'.repeat(501)}`));
    expect(code).toBe('roster_full');
  });
});
