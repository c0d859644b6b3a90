import { WORST_SKILL } from '../../core/pilot';
import { FileFaults, quoted, unreadable } from '../reading/file-faults';
import {
  type Entity,
  type Location,
  type Mul,
  type Person,
  type RecordSection,
  RECORD_SECTIONS,
} from './mul';
import { childrenOf, isXml, readXml, type Tag } from './xml';

const ON_FOOT = /^(?:Me(?:ch|k)Warrior|Pilot|Vehicle Crew|Spacecraft Crew from.*)$/i;
const MAX_POINTS = 2000;
const FATAL_HITS = 6;

const textIn = (tag: Tag | undefined, name: string): string | null => {
  const text = tag?.attributes[name]?.trim() ?? '';
  return text === '' ? null : text;
};

const says = (tag: Tag | undefined, name: string, word = 'true'): boolean =>
  textIn(tag, name)?.toLowerCase() === word;

const idIn = (tag: Tag, name = 'externalId'): string | null =>
  says(tag, name, '-1') ? null : (textIn(tag, name)?.toLowerCase() ?? null);

/** Reads a MegaMek unit list or battle record, skipping whatever it does not know. */
export function readMul(text: string | null): Mul {
  if (text === null || !isXml(text)) throw unreadable(1, 'this is not XML, as a .mul file is');
  const root = readXml(text);
  if (!['unit', 'record', 'entity'].includes(root.name)) {
    throw unreadable(root.line, `the root is ${quoted(root.name)}, not unit or record`);
  }
  const reader = new MulReader();
  reader.readList(root.name === 'entity' ? { ...root, children: [root] } : root, null);
  for (const tag of root.children) {
    const section = RECORD_SECTIONS.find((name) => name === tag.name);
    if (section) reader.readList(tag, section);
  }
  reader.faults.refuseAny();
  const { entities, onFoot } = reader;
  const fromMekBay = textIn(root, 'version')?.startsWith('mekbay-') ?? false;
  return { isRecord: root.name === 'record', fromMekBay, entities, onFoot };
}

class MulReader {
  readonly faults = new FileFaults();
  readonly entities: Mul['entities'] = [];
  readonly onFoot: Mul['onFoot'] = [];

  readList(list: Tag, section: RecordSection | null): void {
    for (const tag of childrenOf(list, 'entity')) {
      const entity = this.entity(tag, section);
      if (!ON_FOOT.test(entity.chassis)) this.entities.push(entity);
      else if (entity.crew) {
        const { crew, locations } = entity;
        const fallen = locations.some(({ index, internal }) => index === 0 && internal === 0);
        const dead = crew.dead || fallen || section === 'devastated';
        this.onFoot.push({ ...crew, dead, pickedUp: idIn(tag, 'pickUpId') !== null });
      }
    }
    for (const tag of childrenOf(list, 'pilot', 'crew')) {
      this.onFoot.push({ ...this.person(tag), pickedUp: false });
    }
  }

  private entity(tag: Tag, section: RecordSection | null): Entity {
    const chassis = textIn(tag, 'chassis');
    if (chassis === null) this.faults.add(tag.line, 'the entity has no chassis');
    const [crew] = childrenOf(tag, 'pilot', 'crew');
    const [motive] = childrenOf(tag, 'motive');
    const criticals = childrenOf(tag, 'tcriticals', 'acriticals').flatMap(({ attributes }) =>
      Object.entries(attributes).map(([system, hits = '']): [string, string] => [system, hits]),
    );
    return {
      line: tag.line,
      section,
      chassis: chassis ?? '',
      model: textIn(tag, 'model'),
      unitName: textIn(tag, 'unitName'),
      movement: textIn(tag, 'type') ?? '',
      externalId: idIn(tag),
      commander: says(tag, 'commander'),
      neverDeployed: says(tag, 'neverDeployed'),
      crew: crew ? this.person(crew) : null,
      locations: childrenOf(tag, 'location').map((location) => this.location(location)),
      motive: {
        damage: this.count(motive, 'damage') ?? 0,
        penalty: this.count(motive, 'penalty') ?? 0,
      },
      criticals: criticals.filter(([, hits]) => !['0', 'none', 'false'].includes(hits)),
      integrity: this.count(childrenOf(tag, 'structural')[0], 'integrity'),
    };
  }

  /** A crew of several is one record here: it has its first member's name and dies with its last. */
  private person(crew: Tag): Person {
    const members = childrenOf(crew, 'crewmember');
    const [first = crew] = members;
    const isDead = (tag: Tag): boolean =>
      says(tag, 'hits', 'dead') || (this.count(tag, 'hits') ?? 0) >= FATAL_HITS;
    return {
      line: first.line,
      name: textIn(first, 'name'),
      externalId: idIn(first),
      gunnery: this.count(first, 'gunnery', WORST_SKILL) ?? this.meanGunnery(first),
      piloting: this.count(first, 'piloting', WORST_SKILL),
      dead: (members.length > 0 ? members : [crew]).every(isDead),
      ejected: says(crew, 'ejected'),
    };
  }

  private meanGunnery(tag: Tag): number | null {
    const skills = ['gunneryL', 'gunneryM', 'gunneryB'].flatMap(
      (name) => this.count(tag, name, WORST_SKILL) ?? [],
    );
    return skills.length === 0 ? null : Math.floor(skills.reduce((a, b) => a + b) / skills.length);
  }

  private location(tag: Tag): Location {
    const index = this.count(tag, 'index');
    if (textIn(tag, 'index') === null) this.faults.add(tag.line, 'the location has no index');
    const layers = childrenOf(tag, 'armor').flatMap((armor) => {
      if (says(armor, 'points', 'n/a')) return [];
      const points = says(armor, 'points', 'destroyed') ? 0 : this.count(armor, 'points');
      return points === null ? [] : [{ points, internal: says(armor, 'type', 'internal') }];
    });
    const hits = childrenOf(tag, 'slot', 'stabilizer')
      .filter((slot) => says(slot, 'isHit'))
      .map((slot) => ({
        slot: says(slot, 'index', 'n/a') ? null : this.count(slot, 'index'),
        type: textIn(slot, 'type') ?? slot.name,
      }));
    return {
      index: index ?? 0,
      destroyed: says(tag, 'isDestroyed'),
      blownOff: childrenOf(tag, 'blownoff').length > 0,
      armorDamaged: layers.some(({ internal }) => !internal),
      internal: layers.find(({ internal }) => internal)?.points ?? null,
      hits: hits.filter(({ type }) => type !== 'Empty'),
    };
  }

  private count(tag: Tag | undefined, name: string, most = MAX_POINTS): number | null {
    const text = textIn(tag, name);
    if (!tag || text === null) return null;
    if (/^\d+$/.test(text) && Number(text) <= most) return Number(text);
    const range = `a whole number from 0 to ${most}`;
    this.faults.add(tag.line, `${tag.name} ${name} ${quoted(text)} is not ${range}`);
    return null;
  }
}
