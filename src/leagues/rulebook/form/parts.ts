import { titled } from '../../../core/words';
import type { RuleBlockDto, RuleChoiceDto, RuleFieldDto } from './form.dto';

type Notes = Pick<RuleFieldDto, 'hint' | 'blank'>;

const fieldOf =
  (kind: RuleFieldDto['kind']) =>
  (path: string, label: string, notes: Notes = {}): RuleFieldDto => ({
    path,
    label,
    kind,
    ...notes,
  });

export const number = fieldOf('number');
export const flag = fieldOf('flag');
export const name = fieldOf('name');
export const names = fieldOf('names');

export function oneOf(
  path: string,
  label: string,
  choices: RuleChoiceDto[],
  notes?: Notes,
): RuleFieldDto {
  return { ...fieldOf('choice')(path, label, notes), choices };
}

export function anyOf(path: string, label: string, choices: RuleChoiceDto[]): RuleFieldDto {
  return { ...fieldOf('choices')(path, label), choices };
}

/** A choice's label is derived from its value, unless `labels` overrides it. */
export function choicesOf<Value extends string | number>(
  values: readonly Value[],
  labels?: Partial<Record<Value, string>>,
): RuleChoiceDto[] {
  return values.map((value) => ({
    value,
    label: labels?.[value] ?? titled(String(value)),
  }));
}

export function values(title: string, fields: RuleFieldDto[]): RuleBlockDto {
  return { kind: 'values', title, fields };
}

export function table(
  title: string,
  rows: RuleChoiceDto[],
  fields: RuleFieldDto[],
  hint?: string,
): RuleBlockDto {
  return { kind: 'table', title, hint, rows, fields };
}
