import { messageOf } from './storage-error';

/** SQLSTATE classes: connection, resources (a full disk), operator intervention, system. */
const OUTAGE_STATE = /^(08|53|57|58)[0-9A-Z]{3}$/;
const OUTAGE_ERRNO = /^(ECONN|EPIPE|ETIMEDOUT|EHOSTUNREACH|ENETUNREACH|ENOTFOUND|EAI_AGAIN)/;

/** pg and TypeORM give these no code. */
const OUTAGE_MESSAGE =
  /Connection terminated|timeout exceeded when trying to connect|is not queryable|Query runner already released/;

/** Whether an error means that the database is away for now, rather than that we have a bug. */
export function isOutage(error: unknown): boolean {
  const code = String((Object(error) as { code?: unknown }).code);
  return (
    OUTAGE_STATE.test(code) || OUTAGE_ERRNO.test(code) || OUTAGE_MESSAGE.test(messageOf(error))
  );
}
