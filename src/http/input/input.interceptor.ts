import { createHash } from 'node:crypto';
import {
  type CallHandler,
  type ExecutionContext,
  Injectable,
  type NestInterceptor,
} from '@nestjs/common';
import { ROUTE_ARGS_METADATA } from '@nestjs/common/constants';
import { RouteParamtypes } from '@nestjs/common/enums/route-paramtypes.enum';
import type { Request, Response } from 'express';
import { finalize, type Observable } from 'rxjs';
import { canonical } from '../../core/canonical';
import { LIMITS } from '../../core/limits';
import { Call } from '../../store/call';
import * as is from '../../store/tables/checks';
import { callOf } from '../caller.decorator';
import { endpointOf, takesDryRun } from '../endpoint.decorator';
import { tagsIn } from '../etags';
import { hasBody } from './body';
import { assertSafeInput, parseJsonBody } from './json-body';
import { type UploadedFile, Uploads } from './uploads';
import { refuseInput, UNKNOWN_FIELD } from './validate';

const keyCheck = is.must(
  `1 to ${LIMITS.nameLength} characters`,
  (key) => typeof key !== 'string' || (key !== '' && key.length <= LIMITS.nameLength),
);

/**
 * Reads the body of a request that the guard has let in, so that none is kept for a stranger. It also
 * reads what every write takes: `dryRun`, `Idempotency-Key` and `If-Match`. The pipe validates the rest.
 */
@Injectable()
export class InputInterceptor implements NestInterceptor {
  constructor(private readonly uploads: Uploads) {}

  async intercept(context: ExecutionContext, next: CallHandler): Promise<Observable<unknown>> {
    const response = context.switchToHttp().getResponse<Response>();
    const { req: request } = response;
    const endpoint = endpointOf(context.getHandler());
    const call = callOf(response);
    if (!call || endpoint.access === 'anyone') return next.handle();

    const cleanups: (() => unknown)[] = [];
    const cleanUp = (): void => {
      for (const cleanup of cleanups) cleanup();
    };
    try {
      const { dryRun = 'false', ...options } = request.query;
      const query = takesDryRun(request.method, endpoint) ? options : request.query;
      assertSafeInput(query);
      // Express parses the query afresh each time that it is read, so it cannot be changed in place.
      Object.defineProperty(request, 'query', { value: query });
      if (hasBody(request)) {
        if (endpoint.upload === 'file') {
          response.locals.file = await this.uploads.receiveFile(call, response, endpoint, cleanups);
        }
        if (!endpoint.upload) {
          request.body = parseJsonBody(await this.uploads.receiveBytes(call, response));
        }
        Object.assign(call, await writeOptions(response, dryRun));
      }
      refuseUndeclared(context, request);
    } catch (error) {
      cleanUp();
      throw error;
    }
    return next.handle().pipe(finalize(cleanUp));
  }
}

/** The pipe sees only what a handler asks for, and a mistyped `dryrun=true` must not be ignored. */
function refuseUndeclared(context: ExecutionContext, { query, body }: Request): void {
  const parameters = Reflect.getMetadata(
    ROUTE_ARGS_METADATA,
    context.getClass(),
    context.getHandler().name,
  ) as object | undefined;
  const takes = (type: RouteParamtypes): boolean =>
    Object.keys(parameters ?? {}).some((key) => key.startsWith(`${type}:`));
  const fields = [
    ...(takes(RouteParamtypes.QUERY) ? [] : Object.keys(query)),
    ...(takes(RouteParamtypes.BODY) ? [] : Object.keys((body ?? {}) as object)),
  ];
  refuseInput(fields.flatMap((field) => is.within(field, UNKNOWN_FIELD)));
}

async function writeOptions(response: Response, dryRun: unknown): Promise<Partial<Call>> {
  const key = response.req.get('idempotency-key');
  const ifMatch = response.req.get('if-match')?.trim() ?? '*';
  refuseInput([
    ...is.within('dryRun', is.oneOf(['true', 'false'])(dryRun)),
    ...is.within('Idempotency-Key', keyCheck(key)),
  ]);
  const onReplay = (): void => void response.setHeader('Idempotency-Replayed', 'true');
  return {
    dryRun: dryRun === 'true',
    idempotency:
      key === undefined ? undefined : { key, fingerprint: await fingerprintOf(response), onReplay },
    ifMatch: ifMatch === '*' ? undefined : tagsIn(ifMatch),
  };
}

/** The same request has the same fingerprint, however its JSON is spaced or ordered. */
async function fingerprintOf({
  req: { method, path, query, body },
  locals,
}: Response): Promise<string> {
  const hash = createHash('sha256')
    .update(`${method} ${path.toLowerCase()} ${canonical(query)}\n`)
    .update(canonical(body));
  for await (const chunk of (locals.file as UploadedFile | undefined)?.read() ?? []) {
    hash.update(chunk);
  }
  return hash.digest('hex');
}
