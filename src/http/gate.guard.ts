import { type CanActivate, type ExecutionContext, Injectable } from '@nestjs/common';
import type { Request, Response } from 'express';
import { Identities, subjectOf } from './access/identities';
import { authenticate, authorize } from './access/permission';
import { RateLimit } from './access/rate-limit';
import { admit } from './caller.decorator';
import { type EndpointSpec, endpointOf, takesDryRun } from './endpoint.decorator';
import { checkInput } from './input/check-input';
import { parseJsonBody } from './input/json-body';
import { fileIn, readBody } from './input/read-body';
import { writeTerms } from './write-terms';

/** Every request to the API passes here, and its faults are judged in the documented order. */
@Injectable()
export class Gate implements CanActivate {
  constructor(
    private readonly identities: Identities,
    private readonly rateLimit: RateLimit,
  ) {}

  async canActivate(context: ExecutionContext): Promise<boolean> {
    const endpoint = endpointOf(context.getHandler());
    if (endpoint.access === 'anyone') return true;
    const request = context.switchToHttp().getRequest<Request>();
    const response = context.switchToHttp().getResponse<Response>();
    const subject = subjectOf(endpoint, request.params.id);
    const identity = await this.identities.identify(bearerToken(request), subject);

    await this.rateLimit.count(identity, request, response); // 429
    const kind = bodyKind(request, endpoint);
    const bytes = kind && (await readBody(request, kind, endpoint.uploadBytes)); // 413, 415
    authenticate(endpoint, identity); // 401

    const json = bytes && kind === 'json' ? parseJsonBody(bytes) : undefined; // 400
    const file =
      bytes && kind === 'file' ? await fileIn(request, bytes, endpoint.uploadBytes) : undefined;
    const { dryRun, ...rest } = request.query;
    const { terms, faults } = writeTerms(request, response, { dryRun, body: json ?? file });
    const query = takesDryRun(request.method, endpoint) ? rest : request.query;
    checkInput(context, { query, body: json, faults });
    authorize(endpoint, identity, subject); // 404, 403

    const { league, member } = identity;
    const outsider = league !== null && member?.leagueId !== league.id;
    const leagueId = league?.id ?? member?.leagueId ?? null;
    admit(response, { leagueId, actor: outsider ? null : member, ...terms }, file);
    return true;
  }
}

export function bearerToken(request: Request): string | null {
  return /^Bearer +(.+)$/i.exec(request.get('authorization') ?? '')?.[1] ?? null;
}

function bodyKind({ method }: Request, { upload }: EndpointSpec): 'json' | 'file' | undefined {
  if (method === 'GET' || method === 'HEAD' || upload === 'stream') return undefined;
  return upload ?? 'json';
}
