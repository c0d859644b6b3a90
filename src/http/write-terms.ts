import { createHash } from 'node:crypto';
import type { Request, Response } from 'express';
import { canonical } from '../core/canonical';
import { LIMITS } from '../core/limits';
import type { Fault } from '../core/refusal';
import type { Call, Idempotency } from '../store/call';
import type { UploadedFile } from './input/uploads';

type WriteTerms = Pick<Call, 'dryRun' | 'idempotency' | 'ifMatch'>;

interface Body {
  json?: object;
  file?: UploadedFile;
}

/** The tags of `If-Match` or `If-None-Match`. A proxy that compresses marks a tag as weak. */
export function tagsIn(header: string): string[] {
  return header.split(',').map((tag) => tag.trim().replace(/^W\//, ''));
}

/** The terms that every write takes, and what is wrong with them. */
export async function writeTerms(
  request: Request,
  response: Response,
  given: Body & { dryRun: unknown },
): Promise<{ terms: WriteTerms; faults: Fault[] }> {
  const { dryRun = 'false', ...body } = given;
  const key = request.get('idempotency-key');
  const ifMatch = request.get('if-match')?.trim() ?? '*';
  const faults: Fault[] = [];
  if (dryRun !== 'true' && dryRun !== 'false') {
    faults.push({ pointer: '/dryRun', detail: 'must be true or false' });
  }
  if (key !== undefined && (key === '' || key.length > LIMITS.nameLength)) {
    faults.push({
      pointer: '/Idempotency-Key',
      detail: `must have 1 to ${LIMITS.nameLength} characters`,
    });
  }
  const terms = {
    dryRun: dryRun === 'true',
    idempotency:
      key === undefined
        ? undefined
        : idempotencyOf(response, key, await fingerprintOf(request, body)),
    ifMatch: ifMatch === '*' ? undefined : tagsIn(ifMatch),
  };
  return { terms, faults };
}

function idempotencyOf(response: Response, key: string, fingerprint: string): Idempotency {
  return {
    key,
    fingerprint,
    onReplay: () => void response.setHeader('Idempotency-Replayed', 'true'),
  };
}

/** The same request has the same fingerprint, however its JSON is spaced or ordered. */
async function fingerprintOf(
  { method, path, query }: Request,
  { json, file }: Body,
): Promise<string> {
  const { dryRun, ...options } = query;
  const hash = createHash('sha256')
    .update(`${method} ${path.toLowerCase()} ${canonical(options)}\n`)
    .update(canonical(json));
  for await (const chunk of file?.read() ?? []) hash.update(chunk);
  return hash.digest('hex');
}
