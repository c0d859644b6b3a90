import { isRecord } from '../../core/records';
import { isStorable } from '../../core/words';

/** Told of each id that must name a row of the same league. */
export type OnReference = (table: string, id: string) => void;

/**
 * Says what is wrong with a value, as a path and a fault (".damage.wrecked must be ..."), or null.
 * DTOs would not do: they tidy what they read, and a backup must come back exactly as it went.
 */
export type Shape = (value: unknown, onReference: OnReference) => string | null;

export type Shapes<Row> = Record<keyof Row, Shape>;

const DEEPEST = 32;
const UUID = /^[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}$/;

export function must(expected: string, fits: (value: unknown) => boolean): Shape {
  return (value) => (fits(value) ? null : ` must be ${expected}`);
}

export function like(expected: string, pattern: RegExp): Shape {
  return must(expected, (value) => typeof value === 'string' && pattern.test(value));
}

function isPlain(value: unknown, depth = 0): boolean {
  if (typeof value === 'string') return isStorable(value);
  if (typeof value === 'number') return Number.isFinite(value);
  if (typeof value !== 'object' || value === null) return true;
  return (
    depth < DEEPEST &&
    Object.entries(value).every(([key, item]) => isStorable(key) && isPlain(item, depth + 1))
  );
}

export const text = must('text', (value) => typeof value === 'string' && isStorable(value));
export const flag = must('true or false', (value) => typeof value === 'boolean');
export const whole = must('a whole number', Number.isSafeInteger);
export const decimal = must('a number', Number.isFinite);
export const id = like('a UUID', UUID);
export const day = like('a date', /^\d{4}-\d\d-\d\d$/);
export const time = like('a time in UTC', /^\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d\.\d{3}Z$/);
export const anyObject = must('an object', (value) => isRecord(value) && isPlain(value));

export function oneOf(values: readonly unknown[]): Shape {
  return must(`one of ${values.join(', ')}`, (value) => values.includes(value));
}

export function ref(table: string): Shape {
  return (value, onReference) => {
    const fault = id(value, onReference);
    if (fault === null) onReference(table, value as string);
    return fault;
  };
}

export function orNull(shape: Shape): Shape {
  return (value, onReference) => (value === null ? null : shape(value, onReference));
}

export function listOf(shape: Shape): Shape {
  return (value, onReference) => {
    if (!Array.isArray(value)) return ' must be a list';
    for (const [index, item] of value.entries()) {
      const fault = shape(item, onReference);
      if (fault !== null) return `.${index}${fault}`;
    }
    return null;
  };
}

/** An object with all of these fields, or with `'some'` of them. Others do no harm, and may stay. */
export function objectOf<Row>(shapes: Shapes<Row>, needs: 'all' | 'some' = 'all'): Shape {
  const fields = Object.entries<Shape>(shapes);
  return (value, onReference) => {
    if (!isRecord(value)) return ' must be an object';
    for (const [field, shape] of fields) {
      if (needs === 'some' && value[field] === undefined) continue;
      const fault = shape(value[field], onReference);
      if (fault !== null) return `.${field}${fault}`;
    }
    const others = Object.keys(value).filter((field) => !Object.hasOwn(shapes, field));
    return isPlain(others.map((field) => [field, value[field]])) ? null : ' cannot be stored';
  };
}

/** The first fault of several shapes, each of which may rely on those before it. */
export function all(...shapes: Shape[]): Shape {
  return (value, onReference) =>
    shapes.reduce<string | null>((fault, shape) => fault ?? shape(value, onReference), null);
}
