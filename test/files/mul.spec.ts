import { UNHARMED } from '../../src/core/damage';
import type { DesignName } from '../support/designs';
import { codesOf, detailsOf, refusalBy } from './support';
import { gameOf } from './world';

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
    ['platoon', at(1, internal(0)), {}, []],
    ['platoon', at(0, internal(20)), { troopersLost: 8 }, []],
    ['platoon', at(0, internal(30)), {}, ['strength_differs']],
    ['squad', lost(0) + lost(2) + at(3, internal(0)), { troopersLost: 1 }, []],
  ])('of a %s is read from %s', (design, inside, damage, codes) => {
    const { report, warnings } = gameOf([design], []).draft(entity('attacker-0', inside));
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
    ['tank', 'salvage', lost(1), 'wrecked', 'stranded'],
    ['fighter', 'salvage', '<structural integrity="0"/>', 'wrecked', 'stranded'],
    ['platoon', 'salvage', at(0, internal(1)) + EJECTED, 'survived', 'safe'],
    ['platoon', 'salvage', at(0, internal('Destroyed')), 'annihilated', 'killed'],
    ['squad', 'devastated', '', 'annihilated', 'killed'],
  ])('a %s under %s with "%s" is %s, its crew %s', (design, section, inside, fate, crew) => {
    const file = record(`<${section}>${entity('defender-0', inside)}</${section}>`);
    const { report } = gameOf(['sentry'], [design]).draft(file);
    expect(report.defender.units).toMatchObject([{ fate, crew }]);
  });

  it("differs from a friend's, which is under salvage only as a wreck", () => {
    const file = record(`<salvage>${entity('attacker-1')}</salvage>`);
    const { report } = gameOf(['sentry', 'sentry'], []).draft(file);
    expect(report.attacker.units[1]).toMatchObject({ fate: 'wrecked', crew: 'stranded' });
  });

  it.each([
    ['devastated', '', 'killed'],
    ['salvage', 'pickUpId="attacker-0"', 'stranded'],
  ])('follows its pilot on foot, under %s', (section, pickUp, crew) => {
    const walker = `<entity chassis="MechWarrior" type="Leg" ${pickUp}>${EJECTED}</entity>`;
    const { report, unmatched, warnings } = gameOf(['sentry'], ['sentry']).draft(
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

  it('takes a name that one unit has', () => {
    const drafted = draft('<entity chassis="Sample Tank" model="(Standard)" externalId="4"/>');
    expect(idsIn(drafted)).toEqual(['attacker-1']);
    expect(codesOf(drafted.warnings)).toEqual(['unit_missing', 'matched_by_name', 'unit_missing']);
  });

  it("tells twins apart by a crew's name, and the last by being the last", () => {
    const drafted = draft(`<unit>${sentry('Unnamed')}${sentry('Crew of attacker-0')}</unit>`);
    expect(drafted.warnings).toMatchObject([
      { unitId: 'attacker-0', line: 2 },
      { code: 'unit_missing' },
      { unitId: 'defender-0', line: 1 },
    ]);
  });

  it('does not guess between twins, in the file or in the forces', () => {
    const tank = '<entity chassis="Sample Tank"/>';
    const drafted = draft(`<unit>${sentry('Unnamed')}${tank}${tank}</unit>`);
    expect(idsIn(drafted)).toEqual([]);
    expect(codesOf(drafted.unmatched)).toEqual(['ambiguous', 'ambiguous', 'ambiguous']);
  });

  it('takes an id once', () => {
    const drafted = draft(`<unit>${entity('attacker-0')}${entity('attacker-0')}</unit>`);
    expect([idsIn(drafted), codesOf(drafted.unmatched)]).toEqual([['attacker-0'], ['repeated']]);
  });
});

describe('a bad .mul file', () => {
  const { draft } = gameOf([], []);

  it.each([
    ['<?xml version="1.0"?>\n<!DOCTYPE unit><unit/>', ['Line 2: XML with a DOCTYPE']],
    [
      '<unit>\r\n<entity chassis="A & B"/></unit>',
      ['Line 2: the XML is broken at column 22: Unterminated reference'],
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
