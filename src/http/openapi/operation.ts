import type { RefusalCode } from '../../core/refusal-codes';
import { ACCESS, ignoresToken, scopeOf } from '../access/permission';
import { EndpointSpec, SPEC_EXTENSION, takesDryRun } from '../endpoint.decorator';
import { type HeaderName, headerRefs, USUAL_HEADERS } from './headers';
import { problemResponses } from './problems';
import { type Content, mapValues, type Schema } from './schema';

interface Parameter {
  name: string;
  in: string;
  description?: string;
  required?: boolean;
  schema: Schema;
}

export interface Operation {
  description?: string;
  tags: string[];
  parameters: Parameter[];
  requestBody?: Content;
  responses: Record<string, Content>;
  [field: string]: unknown;
}

type Spec = Omit<EndpointSpec, 'patches' | 'about'> & {
  patches?: string;
  about?: string;
  isDownload: boolean;
};

const header = (name: string, description: string): Parameter => ({
  name,
  in: 'header',
  description,
  schema: { type: 'string' },
});

const ID: Parameter = {
  name: 'id',
  in: 'path',
  required: true,
  schema: { type: 'string', format: 'uuid' },
};
const DRY_RUN: Parameter = {
  name: 'dryRun',
  in: 'query',
  description: 'Gives the same answer, with status 200, and stores nothing',
  schema: { type: 'boolean' },
};
const IDEMPOTENCY_KEY = header(
  'Idempotency-Key',
  'A retry with the same key replays the first success',
);
const IF_MATCH = header('If-Match', "The ETag of the acting company's roster, as last read");
const IF_NONE_MATCH = header('If-None-Match', 'An ETag from before; 304 if nothing has changed');

const BYTES = { type: 'string', format: 'binary', example: "(the file's bytes)" };
const RAW_UPLOAD = { 'application/octet-stream': { schema: BYTES } };
const FORM_UPLOAD = {
  'multipart/form-data': {
    schema: { type: 'object', properties: { file: BYTES }, required: ['file'] },
  },
};

/** Adds to an operation all that follows from its `@Endpoint`. */
export function completeOperation(
  method: string,
  path: string,
  { [SPEC_EXTENSION]: declared, ...operation }: Operation,
  patchOf: (dto: string) => Schema,
): Operation {
  const spec = declared as Spec;
  if (path.includes('{id}') !== (spec.about !== undefined)) {
    throw new Error(`${path} must have both an :id and an \`about\`, or neither`);
  }
  const writes = method !== 'get' && spec.stores !== false;
  const dryRun = takesDryRun(method, spec);
  const scope = scopeOf(spec);
  const who =
    `**Who may:** ${ACCESS[spec.access]}${spec.adminToo ? '; also the admin token' : ''}.` +
    (scope ? ` A tool needs the scope \`${scope}\`.` : '');
  const { 201: created } = operation.responses;
  const successes: Operation['responses'] = {
    ...operation.responses,
    ...(dryRun && created && { 200: { ...created, description: 'What a dry run would create' } }),
    ...(spec.roster === 'tagged' && { 304: { description: 'The roster has not changed' } }),
  };
  return {
    ...operation,
    description: [operation.description, who].filter(Boolean).join('\n\n'),
    'x-access': spec.access,
    ...(spec.adminToo && { 'x-admin-too': true }),
    ...(scope && { 'x-scope': scope }),
    security: securityOf(spec),
    parameters: [
      ...(path.includes('{id}') ? [ID] : []),
      ...operation.parameters.filter(({ name }) => name !== 'id'),
      ...(dryRun ? [DRY_RUN] : []),
      ...(writes ? [IDEMPOTENCY_KEY] : []),
      ...(spec.roster ? [spec.roster === 'guarded' ? IF_MATCH : IF_NONE_MATCH] : []),
    ],
    requestBody: withExample(
      requestBodyOf(spec, patchOf) ?? operation.requestBody ?? emptyBody(method),
      spec,
    ),
    responses: {
      ...mapValues(successes, (response) => ({
        ...response,
        headers: headerRefs(headersOf(spec, writes)),
      })),
      ...problemResponses(refusalsOf(method, path, spec, writes)),
    },
  };
}

function headersOf({ access, roster, isDownload }: Spec, writes: boolean): HeaderName[] {
  if (access === 'anyone') return ['X-Request-Id'];
  return [
    ...USUAL_HEADERS,
    ...(roster === 'tagged' ? (['ETag'] as const) : []),
    ...(writes ? (['Idempotency-Replayed'] as const) : []),
    ...(isDownload ? (['Content-Disposition'] as const) : []),
  ];
}

function securityOf({ access }: Spec): object[] {
  if (access === 'anyone' || ignoresToken({ access })) return [];
  return access === 'reader' ? [{ bearer: [] }, {}] : [{ bearer: [] }];
}

function requestBodyOf(
  { upload, patches }: Spec,
  patchOf: (dto: string) => Schema,
): Content | undefined {
  if (upload) {
    return { required: true, content: { ...RAW_UPLOAD, ...(upload === 'file' && FORM_UPLOAD) } };
  }
  if (patches === undefined) return undefined;
  return { required: true, content: { 'application/json': { schema: patchOf(patches) } } };
}

function withExample(body: Content | undefined, { example, examples }: Spec): Content | undefined {
  if (!body?.content || !(example ?? examples)) return body;
  const shown = examples ? { examples: mapValues(examples, (value) => ({ value })) } : { example };
  return { ...body, content: mapValues(body.content, (media) => ({ ...media, ...shown })) };
}

function emptyBody(method: string): Content | undefined {
  const schema = { type: 'object', properties: {} };
  return method === 'post'
    ? { required: false, content: { 'application/json': { schema } } }
    : undefined;
}

function refusalsOf(method: string, path: string, spec: Spec, writes: boolean): RefusalCode[] {
  const when = (holds: boolean, ...codes: RefusalCode[]): RefusalCode[] => (holds ? codes : []);
  const gated = spec.access !== 'anyone';
  const takesToken = gated && !ignoresToken(spec);
  return [
    ...when(gated, 'invalid_request', 'rate_limited', 'busy'),
    ...when(takesToken, 'unauthenticated'),
    ...when(takesToken && (spec.access !== 'token' || !spec.scope), 'forbidden'),
    ...when(path.includes('{id}'), 'not_found'),
    ...when(method !== 'get', 'too_large', 'unsupported_media_type'),
    ...when(writes, 'idempotency_key_reused'),
    ...when(spec.roster === 'guarded', 'roster_changed'),
    ...when(spec.upload !== undefined, 'storage_unavailable'),
    ...(spec.refuses ?? []),
    'database_unavailable',
  ];
}
