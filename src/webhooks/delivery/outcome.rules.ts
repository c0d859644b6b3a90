import { DateTime } from 'luxon';
import type { ReceiverFault, Webhook } from '../../core/webhook';
import type { Format } from '../formats/format.rules';

const LONGEST_BACKOFF_SECONDS = 3600;
const LONGEST_ASKED_SECONDS = 24 * 3600;

/**
 * About three days of backoff. It counts tries and not days, so time that the server was off does
 * not count.
 */
const MOST_TRIES = 84;

/** All that is read of a receiver's answer. */
export interface Reply {
  status: number;
  headers: Partial<Record<string, string | string[]>>;
}

/** What came of one request. */
export interface Outcome {
  /** In words that hold nothing of the address, and nothing that the receiver wrote. */
  failure: string | null;
  /** How long the receiver asked to be left alone. */
  askedSeconds: number;
  fault: ReceiverFault | null;
}

export interface Schedule extends Pick<Webhook, 'failures' | 'fault'> {
  waitSeconds: number;
}

export function failed(failure: string): Outcome {
  return { failure, askedSeconds: 0, fault: null };
}

export function outcomeOf(reply: Reply, { finalStatuses }: Format, nowMs: number): Outcome {
  return {
    failure: failureIn(reply),
    askedSeconds: Math.min(askedBy(reply, nowMs), LONGEST_ASKED_SECONDS),
    fault: finalStatuses[reply.status] ?? null,
  };
}

/** The wait doubles with each failure in a row, from a second to an hour. */
export function scheduleAfter(earlierFailures: number, outcome: Outcome): Schedule {
  const { failure, askedSeconds, fault } = outcome;
  if (failure === null) return { failures: 0, fault: null, waitSeconds: askedSeconds };
  const failures = earlierFailures + 1;
  const backoff = Math.min(2 ** earlierFailures, LONGEST_BACKOFF_SECONDS);
  return {
    failures,
    fault: fault ?? (failures >= MOST_TRIES ? 'failing' : null),
    waitSeconds: Math.max(backoff, askedSeconds),
  };
}

function failureIn({ status }: Reply): string | null {
  if (status >= 200 && status < 300) return null;
  const answered = `The receiver answered ${status}`;
  if (status === 429) return `${answered}, to ask for a pause`;
  return status >= 300 && status < 400
    ? `${answered}, a redirect, which is not followed`
    : answered;
}

/** Discord says when its allowance is used up, so that the next request need not meet a 429. */
function askedBy({ headers }: Reply, nowMs: number): number {
  const isUsedUp = headers['x-ratelimit-remaining'] === '0';
  return Math.max(
    secondsIn(headers['retry-after'], nowMs),
    isUsedUp ? secondsIn(headers['x-ratelimit-reset-after'], nowMs) : 0,
  );
}

/** A header may give seconds or a date. */
function secondsIn(header: string | string[] | undefined, nowMs: number): number {
  if (typeof header !== 'string') return 0;
  if (/^\d+(\.\d+)?$/.test(header)) return Number(header);
  const date = DateTime.fromHTTP(header);
  return date.isValid ? Math.max(0, (date.toMillis() - nowMs) / 1000) : 0;
}
