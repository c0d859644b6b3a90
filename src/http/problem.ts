import { STATUS_CODES } from 'node:http';
import { HttpException } from '@nestjs/common';
import { invalid, Refusal } from '../core/refusal';
import { REFUSAL_CODES, type RefusalCode } from '../core/refusal-codes';
import { isOutage } from '../store/database/outage';
import type { ProblemDto } from './problem.dto';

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
