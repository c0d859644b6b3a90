import type { Type } from '@nestjs/common';
import type { RefusalCode } from '../core/refusal-codes';
import type { Table } from '../store/table-sql';
import type { Permission } from './access/permission';

export interface EndpointSpec extends Permission {
  summary: string;
  description?: string;
  /** The record that the route's `:id` names. Its league decides who gets in. */
  about?: Table;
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
  /** The body is a file that the gate reads, or a stream that the handler does. */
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
  /** For an event stream, what each message's `data` holds. */
  streams?: Type;
}

export const ENDPOINT = Symbol('endpoint');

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
