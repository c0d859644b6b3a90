import { type ReportedDamage, UNHARMED } from '../../core/damage';
import type { DesignFacts } from '../../core/design';
import { counted } from '../../core/words';
import type { Caveat } from '../reading/warning';
import { type Condition, hullDamage, intact, unpriced } from './hull';
import { FATAL_ENGINE_HITS, mechCondition } from './mech-condition';
import type { Entity } from './mul';

type Class = Pick<DesignFacts, 'type' | 'tons' | 'troopers'>;

/** A fighter's Wings and Fuselage only hold equipment, and may show as destroyed when it is unharmed. */
const WITHOUT_ARMOR = [4, 5];
const PROTOMECH_TORSO = 2;
const HEAVIEST_STANDARD_VEHICLE = 100;

/**
 * Reads a unit's condition from the file. The file does not give the unit's type, so the caller
 * supplies it.
 */
export function conditionOf(entity: Entity, unit: Class): Condition {
  switch (unit.type) {
    case 'mech':
      return mechCondition(entity);
    case 'vehicle':
      return vehicleCondition(entity, unit);
    case 'aerospace':
      return fighterCondition(entity);
    case 'protomech':
      return protoMechCondition(entity);
    case 'battle_armor':
      return squadCondition(entity, unit.troopers ?? 0);
    case 'infantry':
      return platoonCondition(entity, unit.troopers ?? 0);
  }
}

function vehicleCondition(entity: Entity, { tons }: Class): Condition {
  const lastSide = tons > HEAVIEST_STANDARD_VEHICLE ? 6 : 4;
  const lost = entity.locations.filter(({ destroyed }) => destroyed).map(({ index }) => index);
  const { damage, penalty } = entity.motive;
  const motiveHits = damage + penalty === 0 ? 0 : fewestMotiveHits(penalty);
  const motive: Caveat = {
    code: 'motive_hits_unknown',
    detail:
      `the file gives motive damage ${damage} and penalty ${penalty}, but not the number of ` +
      `motive hits; the fewest that fit, ${motiveHits}, is assumed`,
  };
  return {
    ...intact({ ...hullDamage(entity), motiveHits }),
    destroyedBy: lost.some((index) => index >= 1 && index <= lastSide) ? 'a breached hull' : null,
    disabledBy: lost.some((index) => index > lastSide) ? 'a lost turret or rotor' : null,
    caveats: [...(motiveHits > 0 ? [motive] : []), ...criticalHits(entity)],
  };
}

/**
 * The fewest hits that explain a motive penalty, given that penalties of 1, 2 and 3 each apply at
 * most once.
 */
function fewestMotiveHits(penalty: number): number {
  if (penalty <= 3) return 1;
  return penalty <= 5 ? 2 : 3;
}

function fighterCondition(entity: Entity): Condition {
  const { integrity, criticals } = entity;
  const locations = entity.locations.filter(({ index }) => !WITHOUT_ARMOR.includes(index));
  const hull = hullDamage({ locations });
  const engineHits = Number(criticals.find(([system]) => system === 'engine')?.[1]);
  const engine = engineHits >= FATAL_ENGINE_HITS ? 'a destroyed engine' : null;
  const structure: Caveat = {
    code: 'structure_unknown',
    detail: `its structural integrity of ${integrity ?? 0} is taken to be the design's full value`,
  };
  return {
    ...intact({ ...hull, internalDamaged: hull.internalDamaged || integrity === 0 }),
    destroyedBy: integrity === 0 ? 'the loss of all structural integrity' : engine,
    caveats: [...(integrity && hull.armorDamaged ? [structure] : []), ...criticalHits(entity)],
  };
}

/**
 * Old files number a ProtoMech's locations differently, so a destroyed torso counts only as
 * disabling.
 */
function protoMechCondition(entity: Entity): Condition {
  const torso = entity.locations.find(({ index }) => index === PROTOMECH_TORSO);
  return {
    ...intact(hullDamage(entity)),
    disabledBy: torso?.destroyed ? 'a destroyed torso' : null,
    caveats: criticalHits(entity),
  };
}

function criticalHits({ criticals, locations }: Entity): Caveat[] {
  return unpriced([
    ...criticals.map(([system, hits]) => `${system} ${hits}`),
    ...locations.flatMap(({ hits }) => hits.map(({ type }) => type)),
  ]);
}

/** Location 0 is the squad, not a person; `Internal` 0 on a whole suit means nobody wore it. */
function squadCondition({ locations }: Entity, strength: number): Condition {
  const suits = locations.filter(({ index }) => index >= 1 && index <= 6);
  const dead = new Set(suits.filter(({ destroyed }) => destroyed).map(({ index }) => index)).size;
  const armorDamaged = suits.some((suit) => suit.armorDamaged);
  const damage: ReportedDamage = {
    ...UNHARMED,
    armorDamaged,
    troopersLost: Math.min(dead, strength),
  };
  const shown = Math.max(0, ...suits.slice(0, 6).map(({ index }) => index));
  return { ...intact(damage), caveats: overStrength(shown, strength) };
}

/** Location 0 holds the survivors. Location 1, the field guns, shows 0 even when untouched. */
function platoonCondition({ locations }: Entity, strength: number): Condition {
  const survivors = locations.find(({ index }) => index === 0)?.internal ?? strength;
  const troopersLost = Math.max(0, strength - survivors);
  return { ...intact({ ...UNHARMED, troopersLost }), caveats: overStrength(survivors, strength) };
}

function overStrength(shown: number, strength: number): Caveat[] {
  if (shown <= strength) return [];
  const detail = `the file shows ${counted(shown, 'trooper')}, and its full strength is ${strength}`;
  return [{ code: 'strength_differs', detail }];
}
