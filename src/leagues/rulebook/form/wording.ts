import { canonical } from '../../../core/canonical';
import { figure } from '../../../core/money';
import type { Fields } from '../../../core/records';
import { andList, spoken } from '../../../core/words';
import type { RuleChange } from '../values.rules';
import { RULEBOOK_FORM } from './form';
import type { RuleBlockDto, RuleFieldDto } from './form.dto';

const BLOCKS = RULEBOOK_FORM.sections.flatMap(({ blocks }) => blocks);

const PLACES = BLOCKS.flatMap((block) =>
  block.fields.map((field) => {
    const pattern = field.path.replaceAll('.', '\\.').replace('*', '([^.]+)');
    return { block, field, pattern: new RegExp(`^${pattern}$`) };
  }),
);

/** "Salary (elite): from 80,000 to 100,000". */
export function changeInWords({ path, from, to }: RuleChange): string {
  const list = BLOCKS.find((block) => block.path === path);
  if (list) return `${list.title}: ${listChange(list, from as Fields[], to as Fields[])}`;

  const place = PLACES.find(({ pattern }) => pattern.test(path));
  if (!place) throw new Error(`The rulebook's form lacks ${path}`);
  const { block, field, pattern } = place;
  const [, row] = pattern.exec(path) ?? [];
  const column = block.fields.length > 1 ? `, ${field.label.toLowerCase()}` : '';
  const label = row === undefined ? field.label : `${block.title} (${spoken(row)}${column})`;
  return `${label}: from ${valueInWords(field, from)} to ${valueInWords(field, to)}`;
}

function valueInWords(field: RuleFieldDto, value: unknown): string {
  if (value === null) return (field.blank ?? 'none').toLowerCase();
  if (typeof value === 'boolean') return value ? 'yes' : 'no';
  if (Array.isArray(value)) {
    return andList(value.map((each) => valueInWords(field, each))) || 'none';
  }
  if (typeof value === 'number') return value < 10_000 ? String(value) : figure(value);
  return (
    field.choices?.find((choice) => choice.value === value)?.label.toLowerCase() ??
    (value as string)
  );
}

/** "Factions: adds Pirates (groups: Periphery); changes the aliases of ComStar from none to ROM". */
function listChange({ fields, noun = '' }: RuleBlockDto, from: Fields[], to: Fields[]): string {
  const valueIn = (row: Fields, { path }: RuleFieldDto): unknown =>
    row[path.slice(path.indexOf('*') + 2)];
  const told = (row: Fields, field: RuleFieldDto): string =>
    valueInWords(field, valueIn(row, field));
  const naming = fields.find(({ kind }) => kind === 'name');
  const details = fields.filter((field) => field !== naming);
  const nameOf = (row: Fields): string => (naming ? told(row, naming) : `a ${noun}`);
  // A row with no name is known only by all that it holds.
  const twinOf = (row: Fields, among: Fields[]): Fields | undefined =>
    among.find((other) =>
      naming ? nameOf(other) === nameOf(row) : canonical(other) === canonical(row),
    );
  const described = (row: Fields): string => {
    const given = details
      .filter((field) => told(row, field) !== 'none')
      .map((field) => `${field.label.toLowerCase()}: ${told(row, field)}`);
    return given.length > 0 ? `${nameOf(row)} (${given.join('; ')})` : nameOf(row);
  };
  const changesTo = (row: Fields): string[] => {
    const was = twinOf(row, from);
    if (!was) return [`adds ${described(row)}`];
    return details
      .filter((field) => told(was, field) !== told(row, field))
      .map(
        (field) =>
          `changes the ${field.label.toLowerCase()} of ${nameOf(row)} from ${told(was, field)} to ${told(row, field)}`,
      );
  };
  const removed = from
    .filter((row) => !twinOf(row, to))
    .map((row) => `removes ${naming ? nameOf(row) : described(row)}`);
  return [...removed, ...to.flatMap(changesTo)].join('; ') || 'in a new order';
}
