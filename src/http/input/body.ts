import { setImmediate } from 'node:timers/promises';
import type { Request } from 'express';
import { messageOf } from '../../core/errors';
import { LIMITS } from '../../core/limits';
import { figure } from '../../core/money';
import { invalid, Refusal } from '../../core/refusal';
import type { EndpointSpec } from '../endpoint.decorator';

/** Room for a multipart envelope around a file of the largest size. */
const ENVELOPE_BYTES = 16 * 1024;

type Takes = Pick<EndpointSpec, 'upload' | 'uploadBytes'>;

export const isMultipart = (request: Request): boolean =>
  Boolean(request.is('multipart/form-data'));

export const hasBody = ({ method }: Request): boolean => method !== 'GET' && method !== 'HEAD';

const declaredSize = (request: Request): number => Number(request.get('content-length') ?? 0);

export function assertSize(bytes: number, limit: number, what = 'body'): void {
  if (bytes > limit) {
    throw new Refusal('too_large', `The ${what} is larger than ${figure(limit)} bytes`);
  }
}

function limitOf(request: Request, { upload, uploadBytes = LIMITS.fileBytes }: Takes): number {
  return upload ? uploadBytes + (isMultipart(request) ? ENVELOPE_BYTES : 0) : LIMITS.jsonBytes;
}

function assertAcceptable(request: Request, takes: Takes, size: number): void {
  const refuse = (advice: string): never => {
    throw new Refusal('unsupported_media_type', `Send the body ${advice}`);
  };
  if (size === 0) return;
  assertSize(size, limitOf(request, takes));
  if ((request.get('content-encoding') ?? 'identity') !== 'identity') {
    refuse('without a Content-Encoding');
  }
  if (takes.upload === 'stream' && request.is('multipart')) refuse('as it is, not in a form');
  if (!takes.upload && !request.is(['application/json', '+json'])) {
    refuse('as Content-Type: application/json');
  }
}

/** A body as it arrives, refused with 413 or 415 as soon as it is known not to fit its route. */
export async function* bodyOf(
  request: Request,
  takes: Takes,
  onSize?: (bytes: number) => void,
): AsyncGenerator<Buffer> {
  assertAcceptable(request, takes, declaredSize(request));
  onSize?.(declaredSize(request));
  let size = 0;
  try {
    for await (const chunk of request.iterator({
      destroyOnReturn: false,
    }) as AsyncIterable<Buffer>) {
      assertSize((size += chunk.length), limitOf(request, takes));
      onSize?.(size);
      yield chunk;
    }
  } catch (error) {
    throw error instanceof Refusal
      ? error
      : invalid('', `The body could not be read: ${messageOf(error)}`);
  }
  assertAcceptable(request, takes, size);
}

/** Checks a refused caller's body without keeping it, since 413 and 415 come before 401. */
export async function discardBody(request: Request, takes: Takes): Promise<void> {
  if (!hasBody(request) || takes.upload === 'stream') return;
  assertAcceptable(request, takes, declaredSize(request));
  if (request.get('transfer-encoding') === undefined) return;
  const body = bodyOf(request, takes);
  while (!(await body.next()).done) await setImmediate();
}
