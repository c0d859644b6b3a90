import {
  type CallHandler,
  type ExecutionContext,
  Injectable,
  type NestInterceptor,
} from '@nestjs/common';
import type { Response } from 'express';
import { finalize, type Observable } from 'rxjs';
import { admissionOf } from './caller.decorator';
import { endpointOf } from './endpoint-spec';
import { ReadTurns } from './read-turns';

/** Keeps a read's turn, or an uploaded file's, for as long as its handler works. */
@Injectable()
export class TurnsInterceptor implements NestInterceptor {
  constructor(private readonly turns: ReadTurns) {}

  async intercept(context: ExecutionContext, next: CallHandler): Promise<Observable<unknown>> {
    const { call, file } = admissionOf(context) ?? {};
    const response = context.switchToHttp().getResponse<Response>();
    const endTurn =
      call && ['GET', 'HEAD'].includes(response.req.method)
        ? await this.turns.take(call, endpointOf(context.getHandler()), response)
        : file?.release;
    return endTurn ? next.handle().pipe(finalize(endTurn)) : next.handle();
  }
}
