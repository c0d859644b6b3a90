import type { Motive, TechBase, UnitType } from '../../core/design';
import { bare } from '../../core/words';

const MAX_WORD_LENGTH = 60;

export type Vocabulary<Value> = (word: string) => Value | undefined;

/**
 * Builds a lookup that recognizes each value by its own name or by its comma-separated synonyms.
 */
export function vocabulary<Value extends string>(others: Record<Value, string>): Vocabulary<Value> {
  const values = new Map<string, Value>();
  for (const value of Object.keys(others) as Value[]) {
    for (const word of [value, ...others[value].split(',')]) values.set(bare(word), value);
  }
  values.delete('');
  return (word) => (word.length > MAX_WORD_LENGTH ? undefined : values.get(bare(word)));
}

export const motiveNamed = vocabulary<Motive>({
  tracked: 'track, tracks, tracked vehicle',
  wheeled: 'wheel, wheels, wheeled vehicle',
  hover: 'hovercraft, hover tank, hover vehicle',
  vtol: 'support vtol, helicopter',
  naval: 'naval vessel, hydrofoil, submarine',
  wige: 'wing in ground effect',
});

const typeWord = vocabulary<UnitType>({
  mech:
    'battlemech, omnimech, industrialmech, biped mech, quad mech, tripod mech, land air mech, ' +
    'quadvee, lam, bm, im, omni mech',
  vehicle:
    'combat vehicle, support vehicle, omnivehicle, tank, support tank, large support tank, ' +
    'superheavy tank, vee, cv, sv, omni tank',
  battle_armor: 'battle armour, ba',
  infantry: 'conventional infantry, ci',
  aerospace: 'aero, aerospace fighter, conventional fighter, omnifighter, fighter, asf, af, cf',
  protomech: 'proto, pm',
});

/** MegaMek now spells "mech" as "mek", and a vehicle may be typed by its motive alone. */
export const unitTypeNamed: Vocabulary<UnitType> = (word) =>
  typeWord(bare(word).replace('mek', 'mech')) ?? (motiveNamed(word) && 'vehicle');

/** Subtypes that MekBay files under Aero or Tank but that the campaign does not allow. */
const NO_UNIT = /ship|station|small craft|satellite|emplacement|building/i;

/** MekBay types battle armor as Infantry and a DropShip as Aero; its subtype tells them apart. */
export function kindOf(type: string | undefined, subtype = ''): string | undefined {
  const isShip = NO_UNIT.test(subtype) && !/airship/i.test(subtype);
  return isShip || unitTypeNamed(subtype) === 'battle_armor' ? subtype : type;
}

export const techBaseNamed = vocabulary<TechBase>({
  inner_sphere: 'is, primitive',
  clan: 'clans, cl',
  mixed:
    'mixed tech, mix, mixed (is chassis), mixed (clan chassis), mixed is, mixed inner sphere, mixed clan',
});

const yesOrNo = vocabulary({
  yes: 'y, true, t, 1, x, on, ja, wahr, oui, vrai, si, verdadero',
  no: 'n, false, f, 0, off, none, nein, falsch, non, faux, falso',
});

export const flagNamed: Vocabulary<boolean> = (word) => {
  const answer = /^[✓✔☑]$/.test(word) ? 'yes' : yesOrNo(word);
  return answer && answer === 'yes';
};

/** A design's name may be given whole, as under "Mech (Variant)". */
export const isNamePart = (word: string): boolean => /^(?:chassis|model|variant)$/i.test(word);
