import { applyDecorators, HttpCode, SetMetadata, type Type } from '@nestjs/common';
import {
  ApiExtension,
  ApiExtraModels,
  ApiOperation,
  ApiResponse,
  getSchemaPath,
} from '@nestjs/swagger';
import { distinct } from '../core/records';
import type { RefusalCode } from '../core/refusal-codes';
import type { Table } from '../store/table-sql';
import type { Permission } from './access/permission';
import { mapValues } from './openapi/schema';

/** Declares who may call a route and what it answers, for the guard and the OpenAPI document. */
export function Endpoint(spec: EndpointSpec): MethodDecorator {
  const { summary, description, returns, creates, patches } = spec;
  const status = creates ? 201 : 200;
  const dtos = distinct([typeof returns === 'function' ? returns : null, spec.streams?.dto]);
  return applyDecorators(
    ApiExtraModels(...dtos),
    SetMetadata(ENDPOINT, spec),
    HttpCode(status),
    ApiOperation({ summary, description }),
    ApiResponse({ status, description: creates ? 'Created' : 'OK', content: contentOf(spec) }),
    ApiExtension(SPEC_EXTENSION, {
      ...spec,
      about: spec.about?.name,
      returns: undefined,
      streams: undefined,
      isDownload: typeof returns !== 'function' && !spec.streams,
      patches: patches?.name,
    }),
  );
}

function contentOf({ returns, streams }: EndpointSpec): Record<string, object> {
  const text = (example: string): object => ({ schema: { type: 'string' }, example });
  return {
    ...(typeof returns === 'function'
      ? { 'application/json': { schema: { $ref: getSchemaPath(returns) } } }
      : mapValues(returns, text)),
    ...(streams && {
      'text/event-stream': { ...text(streams.sample), 'x-oai-itemSchema': itemSchema(streams.dto) },
    }),
  };
}

/** OpenAPI 3.2's schema of one message, which a 3.1 document gives as an extension. */
function itemSchema(dto: Type): object {
  const contentSchema = { $ref: getSchemaPath(dto) };
  const data = { type: 'string', contentMediaType: 'application/json', contentSchema };
  return { type: 'object', properties: { id: { type: 'string' }, data } };
}

export interface EndpointSpec extends Permission {
  summary: string;
  description?: string;
  /** The record that the route's `:id` names. Its league decides who gets in. */
  about?: Table;
  /** The route is for whoever holds that crew captive, and not for its owner. */
  byCaptor?: true;
  /** A DTO for JSON; otherwise each media type that it answers in, with a sample. */
  returns: Type | Record<string, string>;
  /** Answers 201. */
  creates?: boolean;
  /** Its refusals beyond those that every route of its access has. */
  refuses?: readonly RefusalCode[];
  /** Every write takes `?dryRun=true` unless this is false. */
  dryRun?: false;
  /** False for a POST that only works something out, and so has no use for an idempotency key. */
  stores?: false;
  /** `tagged` answers with an ETag; `guarded` honours `If-Match` on the acting company's roster. */
  roster?: 'tagged' | 'guarded';
  /** The body is a file that arrives whole before the handler runs, or a stream that the handler reads. */
  upload?: 'file' | 'stream';
  /** The largest file that it takes; `LIMITS.fileBytes` unless given. */
  uploadBytes?: number;
  /** How often in an hour a player may do it, where each time stores much. */
  hourlyLimit?: number;
  /** The body is any parts of this DTO. */
  patches?: Type;
  /** A request body to show, where the required fields alone would say too little. */
  example?: object;
  /** Several, by their titles. */
  examples?: Record<string, object>;
  /** It can answer with an event stream, in which each message's `data` is a `dto`. */
  streams?: { dto: Type; sample: string };
}

const ENDPOINT = Symbol('endpoint');

/** Carries the spec to `completeOperation`, which documents it and takes it out. */
export const SPEC_EXTENSION = 'x-endpoint';

/** A route that declares no permission serves nobody. */
export function endpointOf(handler: { name: string }): EndpointSpec {
  const spec = Reflect.getMetadata(ENDPOINT, handler) as EndpointSpec | undefined;
  if (!spec) throw new Error(`The route ${handler.name} has no @Endpoint`);
  return spec;
}

export function takesDryRun(method: string, { dryRun }: Pick<EndpointSpec, 'dryRun'>): boolean {
  return !['GET', 'HEAD'].includes(method.toUpperCase()) && dryRun !== false;
}
