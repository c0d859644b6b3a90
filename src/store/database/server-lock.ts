/** Any number will do, as long as every process takes the same advisory lock. */
const SERVER_LOCK = 0x70_61_79;

/** Held to the end of the transaction, by whatever changes the server rather than one league. */
export const LOCK_SERVER = `SELECT pg_advisory_xact_lock(${SERVER_LOCK})`;
