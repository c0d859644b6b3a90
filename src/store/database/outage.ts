import { QueryRunnerAlreadyReleasedError, QueryRunnerProviderAlreadyReleasedError } from 'typeorm';
import { codeOf, messageOf } from '../../core/errors';

/** SQLSTATEs: connection, resources (a full disk), operator intervention, system; a standby. */
const OUTAGE_STATE = /^((08|53|57|58)[0-9A-Z]{3}|25006)$/;

/** A lock was waited for too long; a transaction stood idle too long. */
const TIMEOUT_STATE = /^(55P03|25P03)$/;
const OUTAGE_ERRNO = /^(ECONN|EPIPE|ETIMEDOUT|EHOSTUNREACH|ENETUNREACH|ENOTFOUND|EAI_AGAIN)/;

/** pg gives these no code. */
const LOST_CONNECTION =
  /^(Connection terminated|timeout exceeded when trying to connect|timeout expired|Client .* is not queryable)/;

/** Most disk faults, such as a quota or a read-only mount, have only a general SQLSTATE. */
const DISK_FAULT = /^could not (create|extend|open|read|write)\b.* file /;

/** Its SQLSTATE, 55000, is shared with faults that would be ours. */
const CLOSED_DATABASE = /is not currently accepting connections$/;

/** TypeORM releases a failed connection, and then reports only that it was released. */
const RELEASED = [QueryRunnerAlreadyReleasedError, QueryRunnerProviderAlreadyReleasedError];

/** Whether an error means that the database is away for now, rather than that we have a bug. */
export function isOutage(error: unknown): boolean {
  const code = codeOf(error);
  const message = messageOf(error);
  return (
    [OUTAGE_STATE, TIMEOUT_STATE, OUTAGE_ERRNO].some((pattern) => pattern.test(code)) ||
    [LOST_CONNECTION, DISK_FAULT, CLOSED_DATABASE].some((pattern) => pattern.test(message)) ||
    RELEASED.some((kind) => error instanceof kind)
  );
}

/** The database cannot be opened, for a reason that whoever hosts it can put right. */
export class StorageError extends Error {}
