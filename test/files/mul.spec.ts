import { UNHARMED } from '../../src/core/damage';
import type { DesignName } from '../support/designs';
import { codesOf, detailsOf, refusalBy } from './support';
import { gameOf, mulOf } from './world';

const entity = (id: string, inside = '') =>
  `<entity chassis="X" externalId="${id}">${inside}</entity>`;
const lost = (index: number) => `<location index="${index}" isDestroyed="true"/>`;
const at = (index: number, inside: string) => `<location index="${index}">${inside}</location>`;
const hits = (index: number, ...slots: number[]) =>
  at(index, slots.map((slot) => `<slot index="${slot}" type="System" isHit="true"/>`).join(''));
const internal = (points: number | string) => `<armor points="${points}" type="Internal"/>`;
const BROKEN = { armorDamaged: true, internalDamaged: true };

describe("a unit's damage", () => {
  it.each<[DesignName, string, object, string[]]>([
    ['sentry', at(3, '<slot index="1" type="Ammo" shots="0"/><armor points="N/A"/>'), {}, []],
    ['sentry', at(2, '<ARMOR points="Destroyed"/>'), { armorDamaged: true }, []],
    ['sentry', at(2, internal(3)), { internalDamaged: true }, []],
    ['sentry', at(4, '<blownOff/>'), { locationsLost: 1 }, []],
    ['sentry', lost(3) + lost(5), { ...BROKEN, locationsLost: 2 }, ['engine_hits_unknown']],
    ['sentry', hits(1, 4, 10) + hits(2, 1), { gyroHits: 1, engineHits: 2 }, []],
    ['sentry', hits(1, 7, 8), { gyroHits: 1, engineHits: 1 }, ['gyro_assumed']],
    ['sentry', hits(0, 2) + hits(6, 1), {}, ['critical_hits_unpriced']],
    ['sentry', at(1, '<slot index="1" type="System" isDestroyed="true"/>'), {}, []],
    ['sentry', at(1, '<slot index="1" type="XL Engine" isHit="true"/>'), { engineHits: 1 }, []],
    ['tank', '<motive damage="0" penalty="0"/>', {}, []],
    ['tank', '<motive damage="0" penalty="1"/>', { motiveHits: 1 }, ['motive_hits_unknown']],
    ['tank', '<motive damage="5" penalty="0"/>', { motiveHits: 1 }, ['motive_hits_unknown']],
    ['tank', '<motive damage="3" penalty="6"/>', { motiveHits: 3 }, ['motive_hits_unknown']],
    ['tank', '<tcriticals engine="hit"/>', {}, ['critical_hits_unpriced']],
    ['fighter', '<structural integrity="6"/>', {}, []],
    ['fighter', '<acriticals gear="none"/>', {}, ['critical_hits_unpriced']],
    ['fighter', '<acriticals lifeSupport="none"/>', {}, ['critical_hits_unpriced']],
    ['fighter', '<acriticals avionics="0"/>', {}, []],
    ['platoon', at(1, internal(0)), {}, []],
    ['platoon', at(0, internal(20)), { troopersLost: 8 }, []],
    ['platoon', at(0, internal(30)), {}, ['strength_differs']],
    ['squad', lost(0) + lost(2) + at(3, internal(0)), { troopersLost: 1 }, []],
  ])('of a %s is read from %s', async (design, inside, damage, codes) => {
    const { report, warnings } = await gameOf([design], []).draft(
      `<record>${entity('attacker-0', inside)}</record>`,
    );
    expect(report.attacker.units).toMatchObject([{ damage: { ...UNHARMED, ...damage } }]);
    expect(codesOf(warnings)).toEqual(codes);
  });
});

describe('what became of an enemy', () => {
  const EJECTED = '<pilot name="Bo" externalId="9" ejected="true"/>';
  const DEAD = '<pilot hits="Dead"/>';
  const record = (sections: string) =>
    `<record><survivors>${entity('attacker-0')}</survivors>${sections}</record>`;

  it.each<[DesignName, string, string, string, string]>([
    ['sentry', 'salvage', '', 'survived', 'safe'],
    ['sentry', 'salvage', lost(4), 'survived', 'safe'],
    ['sentry', 'retreated', hits(1, 4, 5), 'survived', 'safe'],
    ['sentry', 'salvage', hits(1, 4, 5), 'wrecked', 'stranded'],
    ['sentry', 'salvage', hits(1, 1, 2, 3, 10), 'wrecked', 'stranded'],
    ['sentry', 'salvage', lost(1), 'wrecked', 'stranded'],
    ['sentry', 'salvage', lost(0), 'wrecked', 'killed'],
    ['sentry', 'salvage', hits(0, 3) + EJECTED, 'wrecked', 'stranded'],
    ['sentry', 'salvage', EJECTED, 'abandoned', 'stranded'],
    ['sentry', 'salvage', DEAD, 'abandoned', 'killed'],
    [
      'sentry',
      'salvage',
      '<crew><crewMember hits="Dead"/><crewMember/></crew>',
      'survived',
      'safe',
    ],
    ['sentry', 'devastated', '', 'annihilated', 'killed'],
    ['sentry', 'devastated', EJECTED, 'annihilated', 'stranded'],
    ['sentry', 'salvage', at(0, '<blownOff/>'), 'wrecked', 'killed'],
    ['fighter', 'salvage', '<acriticals engine="2"/>', 'survived', 'safe'],
    ['tank', 'salvage', lost(1), 'wrecked', 'stranded'],
    ['fighter', 'salvage', '<structural integrity="0"/>', 'wrecked', 'stranded'],
    ['platoon', 'salvage', at(0, internal(1)) + EJECTED, 'survived', 'safe'],
    ['platoon', 'salvage', at(0, internal('Destroyed')), 'annihilated', 'killed'],
    ['squad', 'devastated', '', 'annihilated', 'killed'],
  ])('a %s under %s with "%s" is %s, its crew %s', async (design, section, inside, fate, crew) => {
    const file = record(`<${section}>${entity('defender-0', inside)}</${section}>`);
    const { report } = await gameOf(['sentry'], [design]).draft(file);
    expect(report.defender.units).toMatchObject([{ fate, crew }]);
  });

  it("differs from a friend's, which is under salvage only as a wreck", async () => {
    const file = record(`<salvage>${entity('attacker-1')}</salvage>`);
    const { report } = await gameOf(['sentry', 'sentry'], []).draft(file);
    expect(report.attacker.units[1]).toMatchObject({ fate: 'wrecked', crew: 'stranded' });
  });

  it.each([
    ['devastated', '', 'killed'],
    ['salvage', 'pickUpId="attacker-0"', 'stranded'],
  ])('follows its pilot on foot, under %s', async (section, pickUp, crew) => {
    const walker = `<entity chassis="MechWarrior" type="Leg" ${pickUp}>${EJECTED}</entity>`;
    const { report, unmatched, warnings } = await gameOf(['sentry'], ['sentry']).draft(
      record(
        `<salvage>${entity('defender-0', EJECTED)}</salvage><${section}>${walker}</${section}>`,
      ),
    );
    expect([report.defender.units[0]!.crew, unmatched]).toEqual([crew, []]);
    expect(codesOf(warnings).includes('crew_picked_up')).toBe(crew === 'stranded');
  });
});

describe('matching by name', () => {
  const sentry = (pilot: string) =>
    `<entity chassis="sentry" model="SNT-04" externalId="-1"><pilot name="${pilot}"/></entity>\n`;
  const { draft } = gameOf(['sentry', 'tank'], ['sentry']);
  const idsIn = ({ report }: any) =>
    [...report.attacker.units, ...report.defender.units].map(({ unitId }) => unitId);

  it('takes a name that one unit has', async () => {
    const drafted = await draft(
      '<entity chassis="Sample Tank" model="(Standard)" externalId="4"/>',
    );
    expect(idsIn(drafted)).toEqual(['attacker-1']);
    expect(codesOf(drafted.warnings)).toEqual([
      'plain_list',
      'unit_missing',
      'matched_by_name',
      'unit_missing',
    ]);
  });

  it("tells twins apart by a crew's name, and the last by being the last", async () => {
    const drafted = await draft(`<unit>${sentry('Unnamed')}${sentry('Crew of attacker-0')}</unit>`);
    expect(drafted.warnings).toMatchObject([
      { code: 'plain_list' },
      { unitId: 'attacker-0', line: 2 },
      { code: 'unit_missing' },
      { unitId: 'defender-0', line: 1 },
    ]);
  });

  it('does not guess between twins, in the file or in the forces', async () => {
    const tank = '<entity chassis="Sample Tank"/>';
    const drafted = await draft(`<unit>${sentry('Unnamed')}${tank}${tank}</unit>`);
    expect(idsIn(drafted)).toEqual([]);
    expect(codesOf(drafted.unmatched)).toEqual(['ambiguous', 'ambiguous', 'ambiguous']);
  });

  it('takes an id once', async () => {
    const drafted = await draft(`<unit>${entity('attacker-0')}${entity('attacker-0')}</unit>`);
    expect([idsIn(drafted), codesOf(drafted.unmatched)]).toEqual([['attacker-0'], ['repeated']]);
  });
});

describe('the kills of a record', () => {
  const SHOOTERS = ['attacker-0', 'attacker-1'].map((id) => entity(id)).join('');
  const sentry = (id: string, inside: string) =>
    `<entity chassis="Sentry" model="SNT-04" externalId="${id}">${inside}</entity>`;
  const HURT = at(2, '<armor points="1"/>');

  it.each<[string, string[], string[][], unknown[]]>([
    ['the damage', ['', lost(2)], [['#2 (Bo)', 'attacker-1']], ['survived', 'crew-attacker-1']],
    [
      'the game id',
      [`${HURT}<Game id="7"/>`, `${HURT}<Game id="8"/>`],
      [['ID:7 (Bo)', 'attacker-0']],
      ['crew-attacker-0', 'survived'],
    ],
    [
      'the number',
      [`${HURT}<Game id="9"/>`, `${HURT}<Game id="8"/>`],
      [
        ['#2 (Bo (B))', 'attacker-0'],
        ['(Bo (B))', 'attacker-1'],
      ],
      ['crew-attacker-0', 'crew-attacker-1'],
    ],
    [
      'one killer of both',
      [HURT, HURT],
      [
        ['(Bo)', 'attacker-0'],
        ['#2 (Bo)', 'attacker-0'],
      ],
      ['crew-attacker-0', 'crew-attacker-0'],
    ],
    [
      'nothing, so nobody has the credit',
      [HURT, HURT],
      [
        ['(Bo)', 'attacker-0'],
        ['#2 (Bo)', 'attacker-1'],
      ],
      ['wrecked', 'wrecked'],
    ],
    [
      'the damage, though the killer is of their own side',
      ['', lost(2)],
      [['(Bo)', 'defender-0']],
      ['survived', 'wrecked'],
    ],
    [
      'nothing, as None is no killer',
      [HURT, lost(2)],
      [['(Bo)', 'None']],
      ['survived', 'survived'],
    ],
  ])('tell twins apart by %s', async (_, twins, kills, endings) => {
    const salvage = twins.map((inside, place) => sentry(`defender-${place}`, inside)).join('');
    const rows = kills.map(
      ([end, killer]) => `<kill killed="Sentry SNT-04 ${end}" killer="${killer}"/>`,
    );
    const { report, warnings } = await gameOf(['tank', 'tank'], ['sentry', 'sentry']).draft(
      `<record><survivors>${SHOOTERS}</survivors><salvage>${salvage}</salvage><kills>${rows.join('')}</kills></record>`,
    );
    expect(report.defender.units.map(({ fate, destroyedBy }) => destroyedBy ?? fate)).toEqual(
      endings,
    );
    expect(codesOf(warnings)).not.toContain('kill_unmatched');
  });

  it('are not guessed at', async () => {
    const { report, warnings } = await gameOf(['tank', 'tank'], ['sentry', 'sentry']).draft(
      `<record><survivors>${SHOOTERS}</survivors><salvage>${sentry('defender-0', HURT)}${sentry('defender-1', HURT)}</salvage>
        <kills><kill killed="Sentry SNT-04 #2 (Bo)" killer="attacker-0"/><kill killed="MekWarrior Al (Bo)" killer="attacker-0"/></kills></record>`,
    );
    expect(report.defender.units).toMatchObject([{ fate: 'survived' }, { fate: 'survived' }]);
    expect(warnings.filter(({ code }) => code === 'kill_unmatched')).toMatchObject([{ line: 2 }]);
  });

  it('show whose record it is when its side has no survivor', async () => {
    const { report } = await gameOf(['squad'], ['sentry']).draft(
      `<record><salvage>${entity('attacker-0')}${sentry('defender-0', HURT)}</salvage>
        <kills><kill killed="Sentry SNT-04 (Bo)" killer="attacker-0"/></kills></record>`,
    );
    expect(report).toMatchObject({
      attacker: { units: [{ fate: 'annihilated' }] },
      defender: { units: [{ fate: 'wrecked', destroyedBy: 'crew-attacker-0' }] },
    });
  });
});

describe("MekBay's locations", () => {
  const gone = (label: string, index = 0) =>
    `<location index="${index}" isDestroyed="true"> ${label}${internal('Destroyed')}</location>`;

  it.each<[DesignName, string, string, object]>([
    ['tank', gone('RS'), 'wrecked', { locationsLost: 1 }],
    ['tank', gone('RRLS'), 'wrecked', { locationsLost: 1 }],
    ['tank', gone('TU'), 'survived', { locationsLost: 1 }],
    ['tank', gone('Right Torso', 2), 'survived', { locationsLost: 1 }],
    [
      'fighter',
      at(0, ` Structural Integrity${internal(3)}`),
      'survived',
      { internalDamaged: true },
    ],
    ['sentry', gone('Head'), 'wrecked', { locationsLost: 1 }],
    [
      'squad',
      gone('T2') + gone('T4') + at(0, ' T1<armor points="1"/>'),
      'survived',
      { troopersLost: 2 },
    ],
    ['platoon', at(0, ` Troopers${internal(20)}`), 'survived', { troopersLost: 8 }],
  ])('of a %s are read from %s', async (design, inside, fate, damage) => {
    const type = design === 'tank' ? 'Tracked' : 'Biped';
    const { report } = await gameOf([design], []).draft(
      `<unit version="mekbay-1"><entity chassis="X" type="${type}" externalId="attacker-0">${inside}</entity></unit>`,
    );
    expect(report.attacker.units).toMatchObject([{ fate, damage }]);
  });
});

it("reads a name that MegaMek has not escaped, wherever the file's pieces end", async () => {
  const tag = '<pilot name="R&D <Ace> &quot;A&amp;B&quot; &c; é🦅=" nick=""/>';
  for (let shift = 0; shift < 80; shift += 1) {
    const { onFoot } = await mulOf(`<unit>${' '.repeat(4015 + shift)}${tag}</unit>`);
    expect(onFoot).toMatchObject([{ name: 'R&D <Ace> "A&B" &c; é🦅=' }]);
  }
});

it("reads past a force's name that has quotes, wherever the file's pieces end", async () => {
  const unit =
    '<entity chassis="A"><Force force="The "Lucky" <7> & "Co"|1||"/><pilot name="Bo"/></entity>';
  for (let shift = 0; shift < 80; shift += 1) {
    const { entities } = await mulOf(`<unit>${' '.repeat(4000 + shift)}${unit}</unit>`);
    expect(entities).toMatchObject([{ crew: { name: 'Bo' } }]);
  }
});

describe('a bad .mul file', () => {
  const { draft } = gameOf([], []);

  it.each([
    ['<?xml version="1.0"?>\n<!DOCTYPE unit><unit/>', ['Line 2: XML with a DOCTYPE']],
    [
      '<unit>\r\n<entity chassis=A/></unit>',
      ['Line 2: the XML is broken at column 17: unquoted attribute value'],
    ],
    ['<html/>', ['Line 1: the root is "html"']],
    ['chassis,model', ['Line 1: this is not XML']],
    ['<a>'.repeat(40_000), ['Line 1: the XML is nested too deeply']],
    [
      '<unit>🦅🦅\n<entity>\n<location index="x"/></entity></unit>',
      ['Line 2: the entity has no chassis', 'Line 3: location index "x" is not a whole number'],
    ],
  ])('is refused with each line and cause (%#)', async (file, details) => {
    const refusal = await refusalBy(() => draft(file));
    expect(detailsOf(refusal)).toEqual(details.map((detail) => expect.stringContaining(detail)));
  });

  it('is too large past 50,000 elements', async () => {
    const file = `<unit>${'<a/>'.repeat(50_000)}</unit>`;
    expect((await refusalBy(() => draft(file))).code).toBe('too_large');
  });
});
