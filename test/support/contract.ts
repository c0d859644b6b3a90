import { readFileSync } from 'node:fs';
import Ajv from 'ajv/dist/2020';
import addFormats from 'ajv-formats';
import { mapValues, rewrite } from '../../src/http/openapi/schema';
import { responseOf } from './responses';

/** Holds answers to an OpenAPI document. */
export class Contract {
  private readonly ajv = addFormats(
    new Ajv({ strict: false, inlineRefs: false, code: { optimize: false } }),
  );
  private readonly routes: { path: string; pattern: RegExp }[];

  constructor(readonly document: any) {
    // A client must allow for new fields, but the server may send none that it does not document.
    const closed = (schema: any) =>
      schema.properties ? { additionalProperties: false, ...schema } : schema;
    const schemas = mapValues<any, any>(document.components.schemas, (each) =>
      rewrite(each, closed),
    );
    this.ajv.addSchema(
      { paths: document.paths, components: { schemas, responses: document.components.responses } },
      'api',
    );
    this.routes = Object.keys(document.paths)
      .sort((a, b) => a.split('{').length - b.split('{').length)
      .map((path) => ({ path, pattern: new RegExp(`^${path.replace(/\{\w+\}/g, '[^/]+')}$`) }));
  }

  /** What is wrong with a value for the schema at a place in the document, or null. */
  faultsAt(place: string[], value: unknown): string | null {
    const pointer = place.map((key) => encodeURIComponent(key.replaceAll('/', '~1'))).join('/');
    const validate = this.ajv.getSchema(`api#/${pointer}`)!;
    return validate(value) ? null : JSON.stringify(validate.errors);
  }

  check(method: string, url: URL, status: number, headers: Pick<Headers, 'get'>, body: any) {
    const verb = method.toLowerCase();
    const path = this.routes.find(({ pattern }) => pattern.test(url.pathname))?.path;
    const operation = path && this.document.paths[path][verb];
    const fail = (why: string) => {
      throw new Error(
        `${method} ${url.pathname} gave ${status}, ${why}: ${JSON.stringify(body)?.slice(0, 500)}`,
      );
    };
    if (!operation) {
      return [400, 404, 405].includes(status) ? undefined : fail('but is not documented');
    }
    const response =
      responseOf(this.document, operation, status) ?? fail('which is not documented');
    for (const name of Object.keys(this.document.components.headers ?? {})) {
      if (headers.get(name) && !response.headers?.[name]) {
        fail(`with the undocumented header ${name}`);
      }
    }
    if (!response.content) return;
    const type = headers.get('content-type')?.split(';')[0] ?? '';
    if (!response.content[type]) fail(`as the undocumented ${type}`);
    if (status >= 400 && !response['x-codes'].includes(body.code)) {
      fail('with an undocumented code');
    }
    if (!type.endsWith('/json') && !type.endsWith('+json')) return;
    const place = operation.responses[status].$ref?.split('/').slice(1) ?? [
      'paths',
      path,
      verb,
      'responses',
      `${status}`,
    ];
    const faults = this.faultsAt([...place, 'content', type, 'schema'], body);
    if (faults) fail(`against its schema (${faults})`);
  }
}

/** A server takes a second to build its document, and one test shows that this file equals it. */
export const CONTRACT = new Contract(JSON.parse(readFileSync('openapi.json', 'utf8')));
