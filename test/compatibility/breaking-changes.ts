import { responseOf } from '../support/responses';
import { type Direction, SchemaChanges } from './schema-changes';

type Compare = (direction: Direction, old: any, next: any, at: string) => string[];

/** All in the next OpenAPI document that would break a client written against the old one. */
export function breakingChanges(old: any, next: any): string[] {
  const compare: Compare = (direction, ...schemas) =>
    new SchemaChanges({ old, next }, direction).between(...schemas);
  const changes = Object.entries<object>(old.paths).flatMap(([path, methods]) =>
    Object.entries(methods).flatMap(([method, was]) => {
      const is = next.paths[path]?.[method];
      const found = is
        ? [terms, parameters, body, answers].flatMap((part) => part(was, whole(next, is), compare))
        : ['is removed'];
      return found.map((change) => `${method.toUpperCase()} ${path} ${change}`);
    }),
  );
  return [...new Set(changes)];
}

function whole(document: any, operation: any) {
  const responses = Object.keys(operation.responses).map((status) => [
    status,
    responseOf(document, operation, status),
  ]);
  return { ...operation, responses: Object.fromEntries(responses) };
}

/** Generated clients name their methods by `operationId`. */
function terms(was: any, is: any): string[] {
  const schemes = ({ security }: any): string[] =>
    security?.length
      ? security.map((each: object) => Object.keys(each).join() || 'no token')
      : ['no token'];
  return [
    ...(is.operationId === was.operationId ? [] : [`is no longer named ${was.operationId}`]),
    ...schemes(was)
      .filter((scheme) => !schemes(is).includes(scheme))
      .map((scheme) => `no longer takes ${scheme}`),
  ];
}

function parameters(was: any, is: any, compare: Compare): string[] {
  const byName = ({ parameters = [] }: any) =>
    new Map<string, any>(parameters.map((each: any) => [`${each.in} ${each.name}`, each]));
  const [olds, nexts] = [byName(was), byName(is)];
  return [
    ...[...olds].flatMap(([name, { schema }]) =>
      nexts.has(name)
        ? compare('request', schema, nexts.get(name).schema, name)
        : [`${name}: is removed`],
    ),
    ...[...nexts]
      .filter(([name, { required }]) => required && !olds.get(name)?.required)
      .map(([name]) => `${name}: is now required`),
  ];
}

function body({ requestBody: was }: any, { requestBody: is }: any, compare: Compare): string[] {
  return [
    ...(is?.required && !was?.required ? ['body: is now required'] : []),
    ...content('request', was, is, 'body', compare),
  ];
}

function answers(was: any, is: any, compare: Compare): string[] {
  return Object.entries<any>(was.responses).flatMap(([status, old]) => {
    const next = is.responses[status];
    if (!next) return [`${status}: is removed`];
    const codes = (old['x-codes'] ?? []).filter((code: string) => !next['x-codes']?.includes(code));
    const headers = Object.keys(old.headers ?? {}).filter((name) => !next.headers?.[name]);
    return [
      ...[...codes, ...headers].map((name) => `${status}: no longer gives ${name}`),
      ...content('answer', old, next, status, compare),
    ];
  });
}

function content(direction: Direction, was: any, is: any, at: string, compare: Compare): string[] {
  return Object.entries<any>(was?.content ?? {}).flatMap(([type, { schema }]) =>
    is?.content?.[type]
      ? compare(direction, schema, is.content[type].schema, at)
      : [`${at}: is no longer ${type}`],
  );
}
