import { type CanActivate, type ExecutionContext, Injectable } from '@nestjs/common';
import type { Request, Response } from 'express';
import { refusalFrom } from '../core/refusal';
import { Identities, subjectOf } from './access/identities';
import { authenticate, authorize } from './access/permission';
import { RateLimit } from './access/rate-limit';
import { admit, type EndTurn, untilClientLeaves } from './admission';
import { endpointOf, type EndpointSpec, takesDryRun } from './endpoint-spec';
import { IncomingBody } from './input/incoming-body';
import { parseJsonBody, screen } from './input/json-body';
import { RequestInput } from './input/request-input';
import { type HeldFile, type Sender, Uploads } from './input/uploads';
import { ReadTurns } from './read-turns';
import { writeTerms } from './write-terms';

/** Every request to the API passes here, and its faults are judged in the documented order. */
@Injectable()
export class Gate implements CanActivate {
  constructor(
    private readonly identities: Identities,
    private readonly rateLimit: RateLimit,
    private readonly uploads: Uploads,
    private readonly turns: ReadTurns,
  ) {}

  async canActivate(context: ExecutionContext): Promise<boolean> {
    const endpoint = endpointOf(context.getHandler());
    if (endpoint.access === 'anyone') return true;
    const request = context.switchToHttp().getRequest<Request>();
    const response = context.switchToHttp().getResponse<Response>();
    const signal = untilClientLeaves(response);
    const subject = subjectOf(endpoint, request.params.id);
    // A phone that joins again may still hold a token that was revoked.
    const token = endpoint.access === 'invited' ? null : bearerToken(request);
    const identity = await this.identities.identify(token, subject);
    const { league, member } = identity;

    await this.rateLimit.count(identity, request, response); // 429
    await this.rateLimit.countHourly(identity, endpoint, response);

    // These two are worked out first, so that no body is kept for a caller who will be refused.
    const early = refusalFrom(() => {
      authenticate(endpoint, identity);
      screen(request.query);
    });
    const late = refusalFrom(() => {
      authorize(endpoint, identity, subject);
    });
    const body = bodyOf(request, endpoint); // 413, 415
    const sender = { key: member?.leagueId ?? request.ip ?? 'nowhere', response, signal };
    const isNeeded = !early && (!late || body?.kind === 'json');
    if (!isNeeded) await body?.discard();
    if (early) throw early; // 401, 400
    const { json, file } = body && isNeeded ? await this.receive(body, sender) : {};

    const { dryRun, ...rest } = request.query;
    const { terms, faults } = await writeTerms(request, response, { dryRun, json, file }).catch(
      (error: unknown) => {
        file?.release();
        throw error;
      },
    );
    const query = takesDryRun(request.method, endpoint) ? rest : request.query;
    const input = new RequestInput(request, { query, body: json }, faults);

    const outsider = league !== null && member?.leagueId !== league.id;
    const leagueId = league?.id ?? member?.leagueId ?? null;
    const call = { leagueId, actor: outsider ? null : member, signal, ...terms };
    const begin = (): Promise<EndTurn> => {
      input.refuseFaults(); // 400
      if (late) throw late; // 404, 403
      return this.turns.take(call, endpoint, response);
    };
    admit(response, { call, file, begin });
    return true;
  }

  private async receive(
    body: IncomingBody,
    sender: Sender,
  ): Promise<{ json?: object; file?: HeldFile }> {
    if (body.kind === 'file') return { file: await this.uploads.receiveFile(body, sender) };
    return { json: parseJsonBody(await this.uploads.receiveBytes(body, sender)) }; // 400
  }
}

export function bearerToken(request: Request): string | null {
  return /^Bearer +(.+)$/i.exec(request.get('authorization') ?? '')?.[1] ?? null;
}

function bodyOf(request: Request, { upload, uploadBytes }: EndpointSpec): IncomingBody | undefined {
  if (['GET', 'HEAD'].includes(request.method) || upload === 'stream') return undefined;
  return new IncomingBody(request, upload ?? 'json', uploadBytes);
}
