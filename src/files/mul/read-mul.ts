import { WORST_SKILL } from '../../core/pilot';
import { bounded } from '../../core/words';
import { FileFaults, quoted, unreadable } from '../reading/file-faults';
import { isXml, type Text } from '../reading/text';
import { INTEGRITY, mekBayIndex } from './mekbay-locations';
import {
  type Entity,
  type Ids,
  type Location,
  type Mul,
  type Person,
  RECORD_SECTIONS,
  type RecordSection,
} from './mul';
import { childrenOf, readTags, type Tag } from './tags';

const ON_FOOT = /^(?:Me(?:ch|k)Warrior|Pilot|Vehicle Crew|Spacecraft Crew from.*)$/i;
/** The cockpits whose second seat does the shooting. A command console's does not. */
const WITH_GUNNER = /tripod|quadvee|dual/i;
const MAX_POINTS = 2000;
const FATAL_HITS = 6;

/** A fighter with `gear="none"` has none left; any other system is listed by its hits. */
const LOST_WHEN_NONE = ['gear', 'lifeSupport'];

const textIn = (tag: Tag | undefined, name: string): string | null => {
  const text = tag?.attributes[name]?.trim() ?? '';
  return text === '' ? null : bounded(text);
};

const says = (tag: Tag | undefined, name: string, word = 'true'): boolean =>
  textIn(tag, name)?.toLowerCase() === word;

const idIn = (tag: Tag, name: string): string | null =>
  says(tag, name, '-1') ? null : (textIn(tag, name)?.toLowerCase() ?? null);

function idsIn(tag: Tag): Ids {
  const externalId = idIn(tag, 'externalId');
  const givenId = externalId && textIn(tag, 'externalId');
  return { givenId, externalId, paymasterId: idIn(tag, 'paymasterId') };
}

/** Reads a MegaMek unit list or battle record, skipping whatever it does not know. */
export async function readMul(text: Text | null): Promise<Mul> {
  if (text === null || !isXml(text)) throw unreadable(1, 'this is not XML, as a .mul file is');
  const reader = new MulReader();
  await readTags(text, (tag, around) => {
    reader.take(tag, around);
  });
  reader.faults.refuseAny();
  return reader.mul;
}

class MulReader {
  readonly faults = new FileFaults();
  readonly mul: Mul = { isRecord: false, fromMekBay: false, entities: [], onFoot: [], kills: [] };

  take(tag: Tag, [root = tag, list, deeper]: readonly Tag[]): void {
    if (!['unit', 'record', 'entity'].includes(root.name)) {
      throw unreadable(root.line, `the root is ${quoted(root.name)}, not unit or record`);
    }
    this.mul.isRecord = root.name === 'record';
    this.mul.fromMekBay = root.attributes.version?.startsWith('mekbay-') ?? false;
    if (list?.name === 'kills' && tag.name === 'kill') {
      const killer = says(tag, 'killer', 'none') ? null : idIn(tag, 'killer');
      this.mul.kills.push({ line: tag.line, label: textIn(tag, 'killed') ?? '', killer });
    }
    const section = RECORD_SECTIONS.find((name) => name === list?.name) ?? null;
    if (deeper || (list && !section)) return;
    if (tag.name === 'entity') this.takeEntity(tag, section);
    if (['pilot', 'crew'].includes(tag.name)) {
      this.mul.onFoot.push({ ...this.person(tag), pickedUp: false });
    }
  }

  private takeEntity(tag: Tag, section: RecordSection | null): void {
    // A squadron only holds fighters, which are listed too.
    if (says(tag, 'type', 'squadron')) return;
    const entity = this.entity(tag, section);
    if (!ON_FOOT.test(entity.chassis)) this.mul.entities.push(entity);
    else if (entity.crew) {
      const { crew, locations } = entity;
      const fallen = locations.some(({ index, internal }) => index === 0 && internal === 0);
      const dead = crew.dead || fallen || section === 'devastated';
      this.mul.onFoot.push({ ...crew, dead, pickedUp: idIn(tag, 'pickUpId') !== null });
    }
  }

  private entity(tag: Tag, section: RecordSection | null): Entity {
    const chassis = textIn(tag, 'chassis');
    if (chassis === null) this.faults.add(tag.line, 'the entity has no chassis');
    const [crew] = childrenOf(tag, 'pilot', 'crew');
    const [motive] = childrenOf(tag, 'motive');
    const criticals = childrenOf(tag, 'tcriticals', 'acriticals').flatMap(({ attributes }) =>
      Object.entries(attributes).flatMap(([system, hits = '']): [string, string][] => {
        if (hits === 'none' && LOST_WHEN_NONE.includes(system)) return [[system, 'hit']];
        return ['0', 'none', 'false'].includes(hits) ? [] : [[bounded(system), bounded(hits)]];
      }),
    );
    const movement = textIn(tag, 'type') ?? '';
    const locations = childrenOf(tag, 'location').map((each) => this.location(each, movement));
    const frame = locations.find(({ index }) => index === INTEGRITY);
    return {
      line: tag.line,
      section,
      chassis: chassis ?? '',
      model: textIn(tag, 'model'),
      unitName: textIn(tag, 'unitName'),
      movement,
      ...idsIn(tag),
      gameId: textIn(childrenOf(tag, 'game')[0], 'id'),
      commander: says(tag, 'commander'),
      neverDeployed: says(tag, 'neverDeployed'),
      crew: crew ? this.person(crew) : null,
      locations: locations.map((each) => (each === frame ? { ...each, destroyed: false } : each)),
      motive: {
        damage: this.count(motive, 'damage') ?? 0,
        penalty: this.count(motive, 'penalty') ?? 0,
      },
      criticals,
      integrity: frame?.destroyed ? 0 : this.count(childrenOf(tag, 'structural')[0], 'integrity'),
    };
  }

  /**
   * Collapses a multi-person crew into one: it takes the first member's name and the gunner's
   * gunnery, and is dead only if all members are.
   */
  private person(crew: Tag): Person {
    const members = childrenOf(crew, 'crewmember');
    const seat = (slot: string): Tag | undefined => members.find((tag) => says(tag, 'slot', slot));
    const first = seat('0') ?? members[0] ?? crew;
    const gunner = (WITH_GUNNER.test(textIn(crew, 'crewType') ?? '') ? seat('1') : null) ?? first;
    const isDead = (tag: Tag): boolean =>
      says(tag, 'hits', 'dead') || (this.count(tag, 'hits') ?? 0) >= FATAL_HITS;
    return {
      line: first.line,
      name: textIn(first, 'name'),
      ...idsIn(first),
      gunnery: this.count(gunner, 'gunnery', WORST_SKILL) ?? this.meanGunnery(gunner),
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

  private location(tag: Tag, movement: string): Location {
    const index = this.count(tag, 'index') ?? 0;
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
      index: this.mul.fromMekBay ? mekBayIndex(index, tag.label, movement) : index,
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
