import { designName, type Motive, type UnitType } from '../../core/design';
import type { Named } from '../reading/design-names';
import { techBaseNamed, unitTypeNamed } from '../reading/vocabulary';
import { RowReader } from '../sheets/row-reader';
import type { JsonUnit } from './json-unit';
import {
  type CatalogRow,
  foreign,
  known,
  mulIdIn,
  nameless,
  PROBE_ABILITIES,
  squadIn,
  yearIn,
} from './listing';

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

/** A unit of the Master Unit List's QuickList. */
export function quickListRow(
  line: number,
  unit: JsonUnit,
): { row: CatalogRow; cells: RowReader<string> } {
  const cells = new RowReader<string>((name) => unit.cell(name));
  return { row: rowOf(line, cells), cells };
}

function rowOf(line: number, cells: RowReader<string>): CatalogRow {
  const [chassis, model = null] = [cells.name('Class'), cells.name('Variant')];
  if (chassis === undefined) return nameless(line, 'Class');
  const [kind, card] = [cells.name('Type') ?? '', cells.name('BFType')?.toUpperCase() ?? ''];
  const type = typeOf({ chassis, model }, kind, card);
  if (!type) return foreign(line, `${kind} ${card}`.trim(), 'type of unit');
  const tech = cells.stated('Technology');
  const techBase = techBaseNamed(tech ?? '');
  const tons = known(cells.decimal('Tonnage', '.'));
  const abilities = cells.text('BFAbilities');
  const facts = {
    chassis,
    model,
    type,
    motive: motiveIn(cells.name('BFMove') ?? ''),
    tons: type === 'battle_armor' ? undefined : tons,
    cost: known(cells.whole('Cost')),
    techBase,
    troopers: squadIn({ chassis, model }),
    // A unit with no Alpha Strike card lists no abilities, whatever it carries.
    activeProbe: (abilities ?? card) === '' ? undefined : PROBE_ABILITIES.test(abilities ?? ''),
    battleValue: known(cells.whole('BattleValue')),
    year: yearIn(cells.text('DateIntroduced')),
    mulId: mulIdIn(cells.text('Id')),
  };
  return { line, facts, suitTons: type === 'battle_armor' ? tons : undefined };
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
