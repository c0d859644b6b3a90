import type { Type } from '@nestjs/common';
import { getSchemaPath } from '@nestjs/swagger';
import { isInt, isUUID, length } from 'class-validator';
import Decimal from 'decimal.js';
import { LIMITS } from '../../core/limits';
import { figure, MAX_AMOUNT } from '../../core/money';
import { isBlank } from '../../core/words';
import * as is from '../../store/tables/checks';
import { declareField, type FieldOptions, type Kind } from './declare-field';
import { instantOf, isDate } from './moments';
import { readAs } from './validate';

interface Range {
  min?: number;
  max?: number;
}

type Declare<Extra = unknown> = (options?: FieldOptions & Extra) => PropertyDecorator;

export function isId(value: unknown): value is string {
  return isUUID(value, 'loose');
}

const onText =
  (change: (text: string) => unknown) =>
  (value: unknown): unknown =>
    typeof value === 'string' ? change(value) : value;

const fromDigits = (text: string): unknown => (/^-?\d{1,20}$/.test(text) ? Number(text) : text);

function wholeNumber({ min, max }: Range, example: number): Kind {
  const [least, most] = [min ?? Number.MIN_SAFE_INTEGER, max ?? Number.MAX_SAFE_INTEGER];
  return {
    schema: { type: 'integer', minimum: min, maximum: max, example },
    faultsIn: is.must(
      `a whole number from ${figure(least)} to ${figure(most)}`,
      (value) => isInt(value) && Number(value) >= least && Number(value) <= most,
    ),
    fromQuery: fromDigits,
  };
}

function text(min: number, max: number, example: string): Kind {
  return {
    schema: { type: 'string', minLength: min, maxLength: max, example },
    faultsIn: is.must(`text of ${min} to ${figure(max)} characters`, (value) =>
      length(value, min, max),
    ),
    tidy: onText((value) => (isBlank(value) ? '' : value.trim())),
  };
}

function decimal(places: number, { min = 0, max }: Range & { max: number }, example: number): Kind {
  return {
    schema: { type: 'number', minimum: min, maximum: max, example },
    faultsIn: is.must(
      `a number from ${min} to ${figure(max)} with at most ${places} decimals`,
      (value) =>
        typeof value === 'number' &&
        value >= min &&
        value <= max &&
        new Decimal(value).decimalPlaces() <= places,
    ),
  };
}

function mapOf(dto: Type<object>, keys: RegExp): is.Check {
  const item = is.all(is.object, (value) => readAs(dto, value as object).faults);
  const badKey = [{ pointer: '', detail: `must have a name like ${keys.source}` }];
  return is.all(is.object, (map) =>
    Object.entries(map as object).flatMap(([key, value]) =>
      is.within(key, keys.test(key) ? item(value) : badKey),
    ),
  );
}

const ID: Kind = {
  schema: { type: 'string', format: 'uuid', example: '3f2b8c1e-7a54-4d09-9b6e-0c1d2e3f4a5b' },
  faultsIn: is.id,
  tidy: onText((value) => value.toLowerCase()),
};

const FLAG: Kind = {
  schema: { type: 'boolean', example: false },
  faultsIn: is.flag,
  fromQuery: (value) => (['true', 'false'].includes(value) ? value === 'true' : value),
};

/** A time is taken too, for its date. */
const DAY: Kind = {
  schema: { type: 'string', format: 'date', example: '2026-03-14' },
  faultsIn: is.must('a date such as 2026-03-14', isDate),
  tidy: onText((value) => (instantOf(value, 'start') === null ? value : value.slice(0, 10))),
};

const STRING: Kind = {
  schema: { type: 'string' },
  faultsIn: is.text,
};

const MOMENT: Kind = {
  schema: { type: 'string' },
  faultsIn: is.must(
    'a date or an ISO 8601 time',
    (value) => typeof value === 'string' && instantOf(value, 'start') !== null,
  ),
};

const TIME: Kind = {
  ...MOMENT,
  schema: { type: 'string', format: 'date-time', example: '2026-03-14T19:30:00.000Z' },
  tidy: onText((value) => instantOf(value, 'start') ?? value),
};

const of =
  (kind: Kind): Declare =>
  (options = {}) =>
    declareField(kind, options);

const ranged =
  (kindFor: (range: Range) => Kind): Declare<Range> =>
  ({ min, max, ...options } = {}) =>
    declareField(kindFor({ min, max }), options);

/** The kinds of field that requests and answers are made of. */
export const Field = {
  id: of(ID),
  flag: of(FLAG),
  day: of(DAY),
  time: of(TIME),
  /** An end of a period, as it was sent: its instant depends on the league's time zone. */
  moment: of(MOMENT),
  timeZone: of({ schema: { type: 'string', example: 'America/Chicago' }, faultsIn: is.timeZone }),
  /** Text of the server's, or of any length. */
  string: of(STRING),
  reason: of(text(1, LIMITS.reasonLength, 'Agreed at the table')),
  notes: of(text(0, LIMITS.notesLength, 'Painted in desert camouflage')),
  externalId: of(text(1, LIMITS.nameLength, 'roster-7')),
  briefing: of(text(0, LIMITS.notesLength, 'Hold the bridge for eight turns')),
  tons: of(decimal(3, { min: 0.001, max: LIMITS.tons }, 50)),
  name: ranged(({ min = 1, max = LIMITS.nameLength }) => text(min, max, 'Iron Magpies')),
  int: ranged((range) =>
    wholeNumber(range, Math.min(range.max ?? Infinity, Math.max(range.min ?? 1, 1))),
  ),
  percent: ranged(({ min, max = 100 }) => decimal(2, { min, max }, 50)),
  /** C-bills that a request names: an integer, or a string of digits. */
  amount: ranged(({ min = 0, max = MAX_AMOUNT }) => {
    const kind = wholeNumber({ min, max }, 4_500_000);
    return { ...kind, schema: { ...kind.schema, 'x-digits': true }, tidy: onText(fromDigits) };
  }),
  /** C-bills that an answer gives. */
  cbills: of(wholeNumber({}, 4_500_000)),

  number(options: FieldOptions = {}): PropertyDecorator {
    const schema = { type: 'number', example: 1.5 };
    return declareField({ schema, faultsIn: is.decimal }, options);
  },

  /** A number of 0 or more, with at most so many decimals. */
  decimal(
    places: number,
    { min, max, ...options }: FieldOptions & Range & { max: number },
  ): PropertyDecorator {
    return declareField(decimal(places, { min, max }, min ?? 1), options);
  },

  /** Text of a fixed form, which `expected` puts in words. */
  pattern(form: RegExp, expected: string, options: FieldOptions = {}): PropertyDecorator {
    const faultsIn = is.like(expected, form);
    return declareField({ schema: { type: 'string', pattern: form.source }, faultsIn }, options);
  },

  oneOf(values: readonly (string | number)[], options: FieldOptions = {}): PropertyDecorator {
    const type = typeof values[0] === 'number' ? 'integer' : 'string';
    const faultsIn = is.oneOf(values);
    return declareField({ schema: { type, enum: [...values] }, faultsIn }, options);
  },

  object(dto: () => Type, options: FieldOptions = {}): PropertyDecorator {
    return declareField({ schema: {}, faultsIn: is.object, dto }, options);
  },

  /** An object whose keys are the user's. Its class must be named in `ApiExtraModels`. */
  map(dto: Type<object>, keys: RegExp, options: FieldOptions = {}): PropertyDecorator {
    const kind: Kind = {
      schema: { type: 'object', additionalProperties: { $ref: getSchemaPath(dto) } },
      faultsIn: mapOf(dto, keys),
    };
    return declareField(kind, options);
  },

  /** An object that its handler validates. */
  record: of({ schema: { type: 'object', additionalProperties: true }, faultsIn: is.object }),

  /** For an answer whose shape no other kind describes. */
  schema(schema: object, options: FieldOptions = {}): PropertyDecorator {
    return declareField({ schema, faultsIn: () => [] }, options);
  },
};
