import { STATUS_CODES } from 'node:http';
import {
  type ArgumentsHost,
  Catch,
  type ExceptionFilter,
  HttpException,
  Logger,
} from '@nestjs/common';
import type { Response } from 'express';
import { invalid, Refusal } from '../core/refusal';
import { REFUSAL_CODES, type RefusalCode } from '../core/refusal-codes';
import { isOutage } from '../store/database/outage';
import { messageOf } from '../store/database/storage-error';
import type { ProblemDto } from './problem.dto';

const RETRY_AFTER_SECONDS = 2;

export function statusOf(code: RefusalCode): number {
  const entries = Object.entries<readonly RefusalCode[]>(REFUSAL_CODES);
  return Number(entries.find(([, codes]) => codes.includes(code))?.[0]);
}

export function problemFor({ code, message, faults }: Refusal): ProblemDto {
  const status = statusOf(code);
  const title = STATUS_CODES[status] ?? '';
  return { type: 'about:blank', title, status, code, detail: message, errors: faults };
}

/** Whatever was thrown, as the refusal that the caller should hear. */
export function asRefusal(error: unknown): Refusal {
  if (error instanceof Refusal) return error;
  if (error instanceof HttpException && error.getStatus() < 500) {
    const missing = error.getStatus() === 404;
    return missing ? new Refusal('not_found', error.message) : invalid('', error.message);
  }
  if (isOutage(error)) {
    const detail =
      'The database cannot be reached or written just now. Retry with the same Idempotency-Key.';
    return new Refusal('database_unavailable', detail);
  }
  return new Refusal('internal_error', "Something went wrong here; the server's log has the cause");
}

@Catch()
export class ProblemFilter implements ExceptionFilter {
  private readonly logger = new Logger(ProblemFilter.name);

  catch(error: unknown, host: ArgumentsHost): void {
    const response = host.switchToHttp().getResponse<Response>();
    const problem = problemFor(asRefusal(error));
    if (problem.status >= 500) this.log(error, response);
    // Cutting the connection is the only way left to say that a download is not whole.
    if (response.headersSent) return void response.destroy();
    if (problem.status === 401) response.setHeader('WWW-Authenticate', 'Bearer');
    if (problem.status === 503) response.setHeader('Retry-After', RETRY_AFTER_SECONDS);
    response.removeHeader('Content-Disposition');
    response.status(problem.status).type('application/problem+json').send(JSON.stringify(problem));
  }

  /** Only the message and the stack: a failed query's parameters may hold a sealed choice. */
  private log(error: unknown, response: Response): void {
    const requestId = String(response.getHeader('X-Request-Id'));
    const stack = error instanceof Error && !isOutage(error) ? error.stack : undefined;
    this.logger.error(`Request ${requestId} failed: ${messageOf(error)}`, stack);
  }
}
