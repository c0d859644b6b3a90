import { isRecord } from '../../core/records';
import { UNION_EXTENSION } from '../input/union';

/** The parts of JSON Schema that we write. */
export interface Schema {
  [keyword: string]: unknown;
  $ref?: string;
  type?: string | string[];
  properties?: Record<string, Schema>;
  additionalProperties?: Schema | boolean;
  items?: Schema;
  required?: string[];
  allOf?: Schema[];
  oneOf?: Schema[];
  enum?: unknown[];
}

export type Schemas = Record<string, Schema>;

/** A request's body, or a response. */
export interface Content {
  content?: Record<string, { schema?: Schema; example?: unknown; examples?: object }>;
  [field: string]: unknown;
}

export const SCHEMA_PATH = '#/components/schemas/';

/** Applies `change` to a schema and all that are nested in it, innermost first. */
export function rewrite(schema: Schema, change: (schema: Schema) => Schema): Schema {
  const { properties, additionalProperties, items, allOf, oneOf } = schema;
  const inner = (each: Schema): Schema => rewrite(each, change);
  return change({
    ...schema,
    ...(properties && { properties: mapValues(properties, inner) }),
    ...(isRecord(additionalProperties) && { additionalProperties: inner(additionalProperties) }),
    ...(items && { items: inner(items) }),
    ...(allOf && { allOf: allOf.map(inner) }),
    ...(oneOf && { oneOf: oneOf.map(inner) }),
  });
}

export function mapValues<From, To>(
  record: Record<string, From>,
  change: (value: From, key: string) => To,
): Record<string, To> {
  return Object.fromEntries(
    Object.entries(record).map(([key, value]) => [key, change(value, key)]),
  );
}

/** The names of the schemas that a part of the document refers to, however indirectly. */
export function reachable(from: unknown, schemas: Schemas, found = new Set<string>()): Set<string> {
  for (const [, name = ''] of JSON.stringify(from).matchAll(/"#\/components\/schemas\/(\w+)"/g)) {
    if (!found.has(name)) reachable(schemas[name] ?? {}, schemas, found.add(name));
  }
  return found;
}

/** @nestjs/swagger writes OpenAPI 3.0, which has no true way to say "this schema or null". */
export function toVersion31({ nullable, example, allOf, 'x-digits': _, ...rest }: Schema): Schema {
  const { type, description, [UNION_EXTENSION]: union } = rest;
  if (isRecord(union)) return union;
  const examples = example === undefined ? {} : { examples: [example] };
  // A list of types gets past @nestjs/swagger only inside a `oneOf`, which should have two or more.
  const { oneOf: [only, second] = [], ...beside } = rest;
  if (only && !second) return { ...only, ...beside, ...examples };
  if ([type].flat().includes('array')) rest.items ??= {};
  const [referred] = allOf ?? [];
  if (referred) {
    return {
      ...(nullable ? { oneOf: [referred, { type: 'null' }] } : referred),
      description,
      ...examples,
    };
  }
  if (!nullable) return { ...rest, ...examples };
  return {
    ...rest,
    type: [type ?? [], 'null'].flat(),
    ...(rest.enum && { enum: [...rest.enum, null] }),
    ...examples,
  };
}

/** What only a request does: it has no unknown fields, and may give an amount as digits. */
export function asInput(schema: Schema): Schema {
  if (schema['x-digits']) return { ...schema, type: ['integer', 'string'], pattern: '^-?\\d+$' };
  return schema.properties ? { ...schema, additionalProperties: false } : schema;
}

/** A schema with every part optional. A list is replaced whole; null removes a map's entry. */
export function asPatch(schema: Schema, schemas: Schemas): Schema {
  const referred = (schema.allOf?.[0] ?? schema).$ref?.slice(SCHEMA_PATH.length);
  const { required, properties, additionalProperties, ...rest } = schemas[referred ?? ''] ?? schema;
  if (properties) {
    return { ...rest, properties: mapValues(properties, (each) => asPatch(each, schemas)) };
  }
  if (!isRecord(additionalProperties)) return schema;
  return {
    ...rest,
    additionalProperties: { ...asPatch(additionalProperties, schemas), nullable: true },
  };
}
