import { STATUS_CODES } from 'node:http';
import { HttpException } from '@nestjs/common';
import { type Fault, invalid, Refusal } from '../core/refusal';
import { REFUSAL_CODES, type RefusalCode } from '../core/refusal-codes';
import { isOutage } from '../store/database/outage';
import { Field } from './input/field';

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

class FaultDto implements Fault {
  @Field.string({
    about: 'A JSON Pointer into the body, or the name of a parameter',
    example: '/name',
  })
  pointer!: string;

  @Field.string({ example: 'name is required' }) detail!: string;
}

/** RFC 9457. */
export class ProblemDto {
  @Field.string({ example: 'about:blank' }) type!: string;
  @Field.string({ example: 'Unprocessable Entity' }) title!: string;
  @Field.int({ example: 422 }) status!: number;

  @Field.oneOf(Object.values(REFUSAL_CODES).flat(), {
    about: 'Stable; branch on this. Later versions may add codes',
    example: 'insufficient_funds',
  })
  code!: string;

  @Field.string({
    example: 'The Sentry SNT-W5 costs 7,275,380; the treasury of Iron Magpies holds 4,200,000',
  })
  detail!: string;

  @Field.object(() => FaultDto, { list: true }) errors!: readonly FaultDto[];
}
