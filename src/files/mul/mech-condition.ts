import type { Caveat } from '../reading/warning';
import { type Condition, hullDamage, unpriced } from './hull';
import type { Entity, Hit } from './mul';

const [HEAD, CENTER_TORSO, RIGHT_TORSO, LEFT_TORSO] = [0, 1, 2, 3];
const HEAD_SLOTS = ['life support', 'sensors', 'cockpit', 'head system', 'sensors', 'life support'];
const STANDARD_GYRO_SLOTS = [4, 5, 6, 7];
/** What these center torso slots hold depends on the type of gyro. */
const UNCERTAIN_SLOTS = [6, 7, 8, 9];
export const FATAL_ENGINE_HITS = 3;
const DISABLING_GYRO_HITS = 2;
const MOST_HITS = 3;

const GYRO_ASSUMED: Caveat = {
  code: 'gyro_assumed',
  detail: 'a standard gyro is assumed, to tell gyro hits from engine hits',
};

const ENGINE_HITS_UNKNOWN: Caveat = {
  code: 'engine_hits_unknown',
  detail:
    'a destroyed torso hides its engine hits, and none are counted for it; ' +
    'a side torso holds 2 of a light or Clan XL engine, and 3 of an Inner Sphere XL',
};

/** MegaMek calls every built-in part `System`, so the slot identifies it. MekBay gives its name. */
function systemHit(location: number, { slot, type }: Hit): string {
  if (type !== 'System') return /\b(engine|gyro|cockpit)$/i.exec(type)?.[1]?.toLowerCase() ?? type;
  if (location === HEAD) return HEAD_SLOTS[(slot ?? 0) - 1] ?? 'head system';
  if (location === CENTER_TORSO && STANDARD_GYRO_SLOTS.includes(slot ?? 0)) return 'gyro';
  return location <= LEFT_TORSO ? 'engine' : 'actuator';
}

export function mechCondition({ crew, locations: listed }: Entity): Condition {
  // A full-head ejection shows as a head that was blown off, with its crew alive.
  const hasEjected = crew?.ejected && !crew.dead;
  const locations = listed.filter((at) => !(hasEjected && at.index === HEAD && at.blownOff));
  const systems = locations.flatMap(({ index, hits }) => hits.map((hit) => systemHit(index, hit)));
  const hitsOn = (system: string): number =>
    Math.min(MOST_HITS, systems.filter((each) => each === system).length);
  const lost = (...indexes: number[]): boolean =>
    locations.some((at) => indexes.includes(at.index) && (at.destroyed || at.blownOff));

  const [engineHits, gyroHits] = [hitsOn('engine'), hitsOn('gyro')];
  const cockpitLost = lost(HEAD) || hitsOn('cockpit') > 0;
  const gyroAssumed = locations
    .filter(({ index }) => index === CENTER_TORSO)
    .flatMap(({ hits }) => hits)
    .some(({ slot, type }) => type === 'System' && UNCERTAIN_SLOTS.includes(slot ?? 0));
  const fatal = [
    lost(CENTER_TORSO) && 'a destroyed center torso',
    cockpitLost && 'a destroyed cockpit',
    engineHits >= FATAL_ENGINE_HITS && 'a destroyed engine',
  ];
  return {
    damage: { ...hullDamage({ locations }), engineHits, gyroHits },
    destroyedBy: fatal.find((cause) => cause !== false) ?? null,
    disabledBy: gyroHits >= DISABLING_GYRO_HITS ? 'a destroyed gyro' : null,
    cockpitLost,
    caveats: [
      ...(gyroAssumed ? [GYRO_ASSUMED] : []),
      ...(lost(CENTER_TORSO, RIGHT_TORSO, LEFT_TORSO) ? [ENGINE_HITS_UNKNOWN] : []),
      ...unpriced(systems.filter((system) => system !== 'engine' && system !== 'gyro')),
    ],
  };
}
