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

function listChange({ fields }: RuleBlockDto, from: Fields[], to: Fields[]): string {
  const rowInWords = (row: Fields): string =>
    fields
      .map((field) => {
        const value = row[field.path.slice(field.path.indexOf('*') + 2)];
        return `${field.label.toLowerCase()} ${valueInWords(field, value)}`;
      })
      .join(', ');
  const onlyIn = (rows: Fields[], others: Fields[], word: string): string[] => {
    const known = new Set(others.map((row) => canonical(row)));
    return rows
      .filter((row) => !known.has(canonical(row)))
      .map((row) => `${word} (${rowInWords(row)})`);
  };
  return (
    [...onlyIn(from, to, 'without'), ...onlyIn(to, from, 'with')].join('; ') || 'in a new order'
  );
}
