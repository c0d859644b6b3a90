import type { Motive, UnitType } from '../../core/design';
import { LIMITS } from '../../core/limits';
import { isRecord } from '../../core/records';
import { type FileFaults, quoted, tooManyRows, unreadable } from '../reading/file-faults';
import { lineAt } from '../reading/text';
import { bare, techBaseNamed, unitTypeNamed } from '../reading/vocabulary';
import type { Cell } from '../sheets/grid';
import { RowReader } from '../sheets/row-reader';
import { type CatalogRow, known, squadIn, yearIn } from './listing';

const MOTIVE_LETTERS: Record<string, Motive | undefined> = {
  t: 'tracked',
  w: 'wheeled',
  h: 'hover',
  v: 'vtol',
  n: 'naval',
  s: 'naval',
  g: 'wige',
};

const PROBES = /\b(?:PRB|LPRB|BH|WAT|NOVA)\b/i;

/** DropShips, small craft, JumpShips, WarShips and stations, which the list types as Aerospace. */
const LARGE_CRAFT = ['DS', 'DA', 'SC', 'JS', 'WS', 'SS'];

/** A unit of the list is three objects, so more than this many cannot be a list that fits. */
const MAX_CONTAINERS = 10 * LIMITS.fileRows;

export const isJson = (text: string): boolean => /^\s*(?:\{\s*["}]|\[\s*[{\]])/.test(text);

/** The list is usually one line of text, so a unit's `line` is its place in the list. */
export function quickListRows(text: string, faults: FileFaults): CatalogRow[] {
  const document = parseJson(text);
  const units = isRecord(document) ? fieldsOf(document).get('units') : document;
  if (!Array.isArray(units)) throw unreadable(1, 'the JSON has no list named Units');
  if (units.length > LIMITS.fileRows) throw tooManyRows();
  return units.map((unit: unknown, index) => {
    const line = index + 1;
    if (!isRecord(unit)) faults.add(line, 'this item of the list is not an object');
    const fields = fieldsOf(isRecord(unit) ? unit : {});
    const cells = new RowReader((name) => cellOf(fields.get(name.toLowerCase())));
    const read = catalogRow(line, cells);
    if ('facts' in read) faults.add(line, ...cells.faults);
    return read;
  });
}

function parseJson(text: string): unknown {
  const opening = /[[{]/g;
  for (let count = 1; opening.test(text); count += 1) {
    if (count > MAX_CONTAINERS) throw tooManyRows();
  }
  try {
    return JSON.parse(text);
  } catch (error) {
    const { message } = error as SyntaxError;
    const position = /at position (\d+)/.exec(message)?.[1];
    const near = /"(.*)"(?:\.\.\.)? is not valid JSON$/s.exec(message)?.[1];
    const index = near === undefined ? Number(position ?? text.length) : text.indexOf(near);
    throw unreadable(
      lineAt(text, Math.max(index, 0)),
      `the JSON is broken: ${message.replace(/\s+/g, ' ')}`,
    );
  }
}

function fieldsOf(record: Record<string, unknown>): Map<string, unknown> {
  return new Map(Object.entries(record).map(([name, value]) => [bare(name), value]));
}

/** `Technology` and `Type` are objects, read by their `Name`. */
function cellOf(field: unknown): Cell | undefined {
  const value = isRecord(field) ? fieldsOf(field).get('name') : field;
  return typeof value === 'string' || typeof value === 'number' ? value : undefined;
}

function typeOf(kind: string, card: string): UnitType | undefined {
  const type = unitTypeNamed(kind);
  if (type === 'infantry' && card === 'BA') return 'battle_armor';
  return LARGE_CRAFT.includes(card) ? undefined : type;
}

function catalogRow(line: number, cells: RowReader<string>): CatalogRow {
  const [chassis, model = null] = [cells.name('Class'), cells.name('Variant')];
  if (chassis === undefined) return { line, reason: 'Class is required' };
  const [kind, card] = [cells.text('Type') ?? '', cells.text('BFType')?.toUpperCase() ?? ''];
  const type = typeOf(kind, card);
  if (!type) {
    const reason = `${quoted(`${kind} ${card}`.trim())} is not a type of unit that the campaign has`;
    return { line, reason };
  }
  const tons = known(cells.decimal('Tonnage', () => '.'));
  const abilities = cells.text('BFAbilities');
  const facts = {
    chassis,
    model,
    type,
    motive: MOTIVE_LETTERS[cells.text('BFMove')?.at(-1) ?? ''],
    tons: type === 'battle_armor' ? undefined : tons,
    cost: known(cells.whole('Cost')),
    techBase: techBaseNamed(cells.text('Technology') ?? ''),
    troopers: squadIn(`${chassis} ${model ?? ''}`),
    // A unit with no Alpha Strike card lists no abilities, whatever it carries.
    activeProbe: (abilities ?? card) === '' ? undefined : PROBES.test(abilities ?? ''),
    battleValue: known(cells.whole('BattleValue')),
    year: yearIn(cells.text('DateIntroduced')),
  };
  return { line, facts, suitTons: type === 'battle_armor' ? tons : undefined };
}
