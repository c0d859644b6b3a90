import type { TechBase } from '../../core/design';
import { type FileFaults, quoted } from '../reading/file-faults';
import { motiveNamed, techBaseNamed, unitTypeNamed } from '../reading/vocabulary';
import type { GridRow } from '../sheets/grid';
import { type DecimalMark, decimalMarkOf } from '../sheets/numbers';
import { overflowIn, RowReader } from '../sheets/row-reader';
import type { Layout, Sheet } from '../sheets/sheet';
import { type CatalogRow, known, squadIn, yearIn } from './listing';

/** One table serves our own CSV, a league's spreadsheet, MegaMek's Units.txt and MekBay's CSV. */
const HEADINGS = {
  chassis: 'chassis, chassis name, design, mech, unit, unit name, name, class',
  model: 'model, variant, model name, configuration, config',
  type: 'type, unit type, category, kind',
  subtype: 'subtype',
  motive: 'motive, motive type, move type, movement type, movement mode',
  tons: 'tons, tonnage, weight, mass, tonnes, ton',
  cost: 'cost, price, c-bills, c-bill cost, cost in c-bills, list price, unit cost, c-bill',
  tech_base: 'tech base, technology, tech, technology base',
  clan: 'clan',
  battle_value: 'battle value, bv, bv2',
  year: 'year, intro date, intro year, introduced, date introduced, year introduced, intro',
  troopers: 'troopers, strength, squad size, troops',
  active_probe: 'active probe, probe, bap',
  equipment: 'equipment',
  full_head_ejection: 'full head ejection, full head ejection system, head ejection',
  factions: 'factions, faction, availability, sold by',
};

type Column = keyof typeof HEADINGS;

export const CATALOG_LAYOUT: Layout<Column> = {
  headings: HEADINGS,
  required: ['chassis', 'cost'],
  isProgramList: (keys) => keys.includes('combined'),
};

const PROBES = /probe|watchdog|nova ?cews/i;
const LARGE_CRAFT = /ship|station|small craft/i;

export function catalogRowsIn(sheet: Sheet<Column>, faults: FileFaults): CatalogRow[] {
  let found: { mark: DecimalMark | undefined } | undefined;
  const mark = (): DecimalMark | undefined => (found ??= { mark: markOf(sheet) }).mark;
  return sheet.rows.map((given) => {
    const row = withFactionsJoined(sheet, given);
    const cells = RowReader.of(sheet, row);
    const read = catalogRow(row.line, cells, mark);
    const overflow = overflowIn(sheet, row);
    if (overflow !== undefined) faults.add(row.line, overflow);
    else if ('facts' in read) faults.add(row.line, ...cells.faults);
    return read;
  });
}

/** Where no number shows the mark, a point is one, but not in the files of comma countries. */
function markOf(sheet: Sheet<Column>): DecimalMark | undefined {
  const numbers = sheet.rows.flatMap((row) => {
    const cells = RowReader.of(sheet, row);
    return [cells.text('tons') ?? '', cells.text('cost') ?? ''];
  });
  const hasCommas = numbers.some((number) => number.includes(','));
  return decimalMarkOf(numbers) ?? (hasCommas || sheet.delimiter === ';' ? undefined : '.');
}

/** In a file of bars, factions in the last column need no quotes. */
function withFactionsJoined({ header, delimiter }: Sheet<Column>, row: GridRow): GridRow {
  const last = header.cells.length - 1;
  if (delimiter !== '|' || header.places.get('factions') !== last) return row;
  return { ...row, cells: [...row.cells.slice(0, last), row.cells.slice(last).join('|')] };
}

function catalogRow(
  line: number,
  cells: RowReader<Column>,
  mark: () => DecimalMark | undefined,
): CatalogRow {
  const [chassis, model = null] = [cells.name('chassis'), cells.name('model')];
  if (chassis === undefined) return { line, reason: 'chassis is required' };
  const kind = kindOf(cells);
  const type = unitTypeNamed(kind ?? '');
  const drive = type === 'vehicle' ? cells.stated('motive') : undefined;
  const tech = cells.stated('tech_base');
  const stranger = [
    kind !== undefined && !type && `${quoted(kind)} is not a type of unit`,
    drive !== undefined && !motiveNamed(drive) && `${quoted(drive)} is not a motive type`,
    tech !== undefined && !techBaseNamed(tech) && `${quoted(tech)} is not a tech base`,
  ].find(Boolean);
  if (stranger) return { line, reason: `${stranger} that the campaign has` };
  const equipment = cells.text('equipment');
  const facts = {
    chassis,
    model,
    type,
    motive: motiveNamed(cells.stated('motive') ?? kind ?? ''),
    tons: known(cells.decimal('tons', mark)),
    cost: known(cells.whole('cost')),
    techBase: tech === undefined ? clanOrNot(cells.flag('clan')) : techBaseNamed(tech),
    troopers: known(cells.whole('troopers')) ?? squadIn(`${chassis} ${model ?? ''}`),
    activeProbe: cells.flag('active_probe') ?? (equipment ? PROBES.test(equipment) : undefined),
    fullHeadEjection: cells.flag('full_head_ejection'),
    factions: factionsIn(cells.stated('factions')),
    battleValue: known(cells.whole('battle_value')),
    year: yearIn(cells.text('year')),
  };
  return { line, facts, mayBeMixed: tech === undefined };
}

/** MekBay types battle armor as Infantry and a DropShip as Aero; its subtype tells them apart. */
function kindOf(cells: RowReader<Column>): string | undefined {
  const subtype = cells.stated('subtype') ?? '';
  const decides = LARGE_CRAFT.test(subtype) || unitTypeNamed(subtype) === 'battle_armor';
  return decides ? subtype : cells.stated('type');
}

function clanOrNot(clan: boolean | undefined): TechBase | undefined {
  if (clan === undefined) return undefined;
  return clan ? 'clan' : 'inner_sphere';
}

/** Bars join factions. A cell with none may be a list that somebody typed. */
function factionsIn(text: string | undefined): string[] | undefined {
  const names = text?.split(text.includes('|') ? '|' : /[,;\n]/).map((name) => name.trim());
  return names && [...new Set(names.filter(Boolean))];
}
