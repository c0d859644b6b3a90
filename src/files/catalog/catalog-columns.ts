import { LIMITS } from '../../core/limits';
import { bounded } from '../../core/words';
import { isNamePart, motiveNamed, techBaseNamed, unitTypeNamed } from '../reading/vocabulary';
import { isCBills } from '../sheets/numbers';
import { NO_VALUE } from '../sheets/row-reader';
import type { Layout } from '../sheets/sheet';

/** One table serves our own CSV, a league's spreadsheet, MegaMek's Units.txt and MekBay's CSV. */
const HEADINGS = {
  chassis: 'chassis, chassis name, design, mech, mech name, unit, unit name, name, class',
  model: 'model, variant, model name, model number, model no, configuration, config',
  type: 'type, unit type, category, kind',
  subtype: 'subtype, sub unit type',
  motive: 'motive, motive type, move type, movement type, movement mode',
  tons: 'tons, tonnage, weight, mass, tonnes, ton',
  cost: 'cost, price, c-bills, c-bill cost, cost in c-bills, list price, unit cost, c-bill',
  tech_base: 'tech base, technology, tech, technology base',
  clan: 'clan',
  mixed: 'mixed, mixed tech',
  battle_value: 'battle value, bv, bv2',
  year: 'year, intro date, intro year, introduced, date introduced, year introduced, intro',
  mul_id: 'mul id, mul, master unit list id',
  troopers: 'troopers, strength, squad size, troops',
  structure: '',
  active_probe: 'active probe, probe, bap',
  equipment: 'equipment, components',
  full_head_ejection: 'full head ejection, full head ejection system, head ejection',
  banned: 'banned',
  factions: 'factions, faction, availability, sold by',
};

export type CatalogColumn = keyof typeof HEADINGS;

export const isUnitsTxt = (keys: readonly string[]): boolean => keys.includes('combined');

export const isMekBay = (keys: readonly string[]): boolean =>
  [
    ['techbase', 'techrating'],
    ['techbase', 'subtype', 'tonnage'],
  ].some((all) => all.every((key) => keys.includes(key)));

export const CATALOG_LAYOUT: Layout<CatalogColumn> = {
  headings: HEADINGS,
  remarks: {
    chassis: isNamePart,
    cost: isCBills,
    tons: (words) => /^(?:in |metric )?(?:t|tons|tonnes)$/i.test(words),
    type: unitTypeNamed,
    motive: motiveNamed,
    tech_base: techBaseNamed,
  },
  required: ['chassis', 'cost'],
  telling: () => ['model'],
  // A roster on another sheet has what was paid for its units, which is not their price.
  tableKind: ({ keys }) =>
    keys.some((key) => /^(?:pilot|gunnery|skills|me(?:ch|k)warrior)/.test(key)),
  dialectOf({ keys }) {
    // MekBay counts a trooper as a point of structure, and types an Alpha Strike card under `TP`.
    if (isMekBay(keys)) return { structure: 'structure', type: 'type, tp' };
    const isSkunkWerks = keys.includes('subunittype');
    return isSkunkWerks ? { year: 'date' } : undefined;
  },
  isProgramList: isUnitsTxt,
};

const TYPED_SEPARATOR = /[,;\n]/;

/**
 * Factions are separated by `|`, and `\|` is a literal bar. A cell with no bar is split as a
 * hand-typed list.
 */
export function factionsIn(text: string | undefined): string[] | undefined {
  if (text === undefined || NO_VALUE.test(text)) return undefined;
  const names = text
    .split(text.includes('|') ? /(?<!\\)\|/ : TYPED_SEPARATOR)
    .map((name) => bounded(name).replaceAll('\\|', '|').replaceAll('\u00a0', ' ').trim());
  // Keep one more than the limit, so that validation still rejects the list.
  return [...new Set(names.filter(Boolean))].slice(0, LIMITS.listItems + 1);
}

export function factionsCell(factions: readonly string[]): string {
  const cell = factions.map((name) => name.replaceAll('|', '\\|').replace(/\\$/, '\\ ')).join('|');
  const isUnclear = factions.length === 1 && (TYPED_SEPARATOR.test(cell) || NO_VALUE.test(cell));
  return isUnclear ? `${cell}|` : cell;
}
