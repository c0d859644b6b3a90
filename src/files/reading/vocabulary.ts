import type { Motive, TechBase, UnitType } from '../../core/design';

/** A word without its case, accents, spaces and punctuation: "C-Bills" is `cbills`. */
export function bare(text: string): string {
  return text
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, '');
}

export type Vocabulary<Value> = (word: string) => Value | undefined;

/** Reads each value by its own name, and by the comma-separated others given for it. */
export function vocabulary<Value extends string>(others: Record<Value, string>): Vocabulary<Value> {
  const values = new Map<string, Value>();
  for (const value of Object.keys(others) as Value[]) {
    for (const word of [value, ...others[value].split(',')]) values.set(bare(word), value);
  }
  values.delete('');
  return (word) => values.get(bare(word));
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
    'quadvee, lam, bm, im',
  vehicle:
    'combat vehicle, support vehicle, omnivehicle, tank, support tank, large support tank, ' +
    'superheavy tank, vee, cv, sv',
  battle_armor: 'battle armour, ba',
  infantry: 'conventional infantry, ci',
  aerospace: 'aero, aerospace fighter, conventional fighter, omnifighter, fighter, asf, af, cf',
  protomech: 'proto, pm',
});

/** MegaMek now spells "mech" as "mek", and a vehicle may be typed by its motive alone. */
export const unitTypeNamed: Vocabulary<UnitType> = (word) =>
  typeWord(word.replace(/mek/i, 'mech')) ?? (motiveNamed(word) && 'vehicle');

export const techBaseNamed = vocabulary<TechBase>({
  inner_sphere: 'is',
  clan: 'clans, cl',
  mixed: 'mixed tech, mix, mixed (is chassis), mixed (clan chassis)',
});

const yesOrNo = vocabulary({
  yes: 'y, true, t, 1, x, on, ja, wahr, oui, vrai, si, verdadero',
  no: 'n, false, f, 0, off, none, nein, falsch, non, faux, falso',
});

export const flagNamed: Vocabulary<boolean> = (word) => {
  const answer = /^[✓✔☑]$/.test(word) ? 'yes' : yesOrNo(word);
  return answer && answer === 'yes';
};
