import type { ReportedDamage } from '../../core/damage';
import type { DesignFacts } from '../../core/design';
import type { CrewFate, Fate } from '../../core/mission';
import { conditionOf } from '../mul/condition';
import type { Condition } from '../mul/hull';
import type { Entity, OnFoot } from '../mul/mul';
import type { Caveat } from '../reading/warning';

export interface UnitEnding {
  fate: Fate;
  crew: CrewFate;
  damage: ReportedDamage;
  caveats: Caveat[];
}

export interface Circumstances {
  /** The unit is on the side of the player who saved the record; null if that side is unknown. */
  friendly: boolean | null;
  /** Its crew, where the file has them outside the unit as well. */
  onFoot: OnFoot | undefined;
  /** The record names the unit that destroyed it. */
  killed: boolean;
  /** The record may list it as a kill by nobody. */
  stopped?: boolean;
}

const PICKED_UP: Caveat = {
  code: 'crew_picked_up',
  detail: 'its crew was picked up in the game, but counts as stranded until the rescue stage',
};

const STOPPED =
  'it shows no fatal damage, but <kills> lists it or its twin as destroyed or unable to leave; check which';

const assumed = (fate: Fate, why: string): Caveat => ({
  code: 'fate_assumed',
  detail: `taken as ${fate}: ${why}`,
});

/** What became of one unit and its crew. */
export function endingOf(
  entity: Entity,
  unit: Pick<DesignFacts, 'type' | 'tons' | 'troopers'>,
  circumstances: Circumstances,
): UnitEnding {
  const condition = conditionOf(entity, unit);
  if (unit.troopers !== null) return troopsEnding(entity, condition, unit.troopers, circumstances);
  const { onFoot } = circumstances;
  const ejected = onFoot !== undefined || (entity.crew?.ejected ?? false);
  const dead = (onFoot ?? entity.crew)?.dead ?? false;
  const [fate, why] = fateOf(entity, condition, circumstances, { ejected, dead });
  const diedAboard = !ejected && (condition.cockpitLost || fate === 'annihilated');
  const living = fate === 'survived' ? 'safe' : 'stranded';

  const caveats = [...condition.caveats];
  if (why) caveats.push(assumed(fate, why));
  if (diedAboard && !dead) {
    const detail = 'its crew did not eject, and is taken as killed';
    caveats.push({ code: 'crew_fate_assumed', detail });
  }
  if (onFoot?.pickedUp && !dead) caveats.push(PICKED_UP);
  return { fate, crew: dead || diedAboard ? 'killed' : living, damage: condition.damage, caveats };
}

/** Troops who die aboard a carrier, or in a falling building, keep their full strength in the file. */
function troopsEnding(
  { section }: Entity,
  { damage, caveats }: Condition,
  all: number,
  { friendly, killed, stopped }: Circumstances,
): UnitEnding {
  const dead = {
    fate: 'annihilated',
    crew: 'killed',
    damage: { ...damage, troopersLost: all },
  } as const;
  if (section === 'devastated' || damage.troopersLost === all) return { ...dead, caveats };
  if (!killed && !(friendly && section === 'salvage')) {
    const doubts = stopped ? [assumed('survived', STOPPED)] : [];
    return { fate: 'survived', crew: 'safe', damage, caveats: [...caveats, ...doubts] };
  }
  const why = killed
    ? 'the record lists it as a kill'
    : 'a record lists troops of its own side under salvage only if they are dead';
  const doubt = assumed('annihilated', `${why}, though the file shows troopers left`);
  return { ...dead, caveats: [...caveats, doubt] };
}

/** `<salvage>` holds every side's wrecks, and also each enemy that was still fighting. */
function fateOf(
  { section }: Entity,
  { destroyedBy, disabledBy }: Condition,
  { friendly, killed, stopped }: Circumstances,
  { ejected, dead }: { ejected: boolean; dead: boolean },
): [fate: Fate, assumption?: string] {
  if (section === 'devastated') return ['annihilated'];
  if (destroyedBy) return ['wrecked', `it has ${destroyedBy}, and is not listed as past recovery`];
  if (killed) return ['wrecked', 'the record lists it as a kill, and not as past recovery'];
  const inPlay = section !== null && section !== 'salvage';
  const empty = ejected || (dead && !inPlay);
  if (disabledBy && (empty || section === 'salvage')) {
    return ['wrecked', `it was left on the field with ${disabledBy}`];
  }
  if (empty) {
    return ['abandoned', `its crew ${ejected ? 'ejected' : 'died'}, and it is not destroyed`];
  }
  if (section !== 'salvage') {
    return disabledBy ? ['survived', `it has ${disabledBy}, but its crew is aboard`] : ['survived'];
  }
  if (stopped) return ['survived', STOPPED];
  return friendly
    ? ['wrecked', 'a record lists a unit of its own side under salvage only as a wreck']
    : ['survived', 'it is under salvage, as every working enemy is, and shows no fatal damage'];
}
