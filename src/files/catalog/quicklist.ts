import { designName, type Motive, type UnitType } from '../../core/design';
import { bounded } from '../../core/words';
import type { Named } from '../../leagues/designs/names.rules';
import { unitTypeNamed } from '../reading/vocabulary';
import { catalogRow } from './catalog-row';
import type { JsonRow, JsonUnit } from './json-unit';
import { PROBE_ABILITIES, squadIn } from './listing';

const MOTIVE_LETTERS: Record<string, Motive | undefined> = {
  t: 'tracked',
  w: 'wheeled',
  h: 'hover',
  v: 'vtol',
  n: 'naval',
  s: 'naval',
  g: 'wige',
};

/** DropShips, small craft, JumpShips, WarShips and stations, which the list types as Aerospace. */
const LARGE_CRAFT = ['DS', 'DA', 'SC', 'JS', 'WS', 'SS'];

const SUIT_NAMES = /battle ?armou?r|power(?:ed)? (?:armou?r|suit)|exoskeleton|\bPA\(L\)/i;

const FIELDS = {
  chassis: 'Class',
  model: 'Variant',
  tons: 'Tonnage',
  cost: 'Cost',
  tech_base: 'Technology',
  battle_value: 'BattleValue',
  year: 'DateIntroduced',
  mul_id: 'Id',
};

/** A unit of the Master Unit List's QuickList, read as the row that its facts would make. */
export function quickListRow(line: number, unit: JsonUnit): JsonRow {
  const text = (name: string): string => bounded(String(unit.cell(name) ?? '')).trim();
  const [kind, card, abilities] = [text('Type'), text('BFType').toUpperCase(), text('BFAbilities')];
  const type = typeOf({ chassis: text('Class'), model: text('Variant') }, kind, card);
  const cells = unit.asRow(FIELDS, {
    type: type ?? `${kind} ${card}`,
    motive: motiveIn(text('BFMove')),
    // A unit with no Alpha Strike card lists no abilities, whatever it carries.
    active_probe: abilities || card ? String(PROBE_ABILITIES.test(abilities)) : undefined,
  });
  const row = catalogRow(line, cells, { mark: '.', hidesMixed: false, fromMegaMek: false });
  // The list gives the weight of one suit.
  if ('facts' in row && type === 'battle_armor') {
    [row.suitTons, row.facts.tons] = [row.facts.tons, undefined];
  }
  return { row, faults: cells.faults };
}

/** The list types battle armor as Infantry. Many units have no card, and then the name must tell. */
function typeOf(named: Named, kind: string, card: string): UnitType | undefined {
  const type = unitTypeNamed(kind);
  const isSuit =
    card === ''
      ? squadIn(named) !== undefined || SUIT_NAMES.test(designName(named))
      : card === 'BA';
  if (type === 'infantry' && isSuit) return 'battle_armor';
  return LARGE_CRAFT.includes(card) ? undefined : type;
}

/** `16"h/12"j` hovers and jumps: the first letter that is a motive type counts. */
function motiveIn(move: string): Motive | undefined {
  const letters = move.toLowerCase().match(/(?<=[\d"”'] ?)[a-z]/g) ?? [];
  return letters.map((letter) => MOTIVE_LETTERS[letter]).find(Boolean);
}
