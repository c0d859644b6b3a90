/** The database cannot be opened, for a reason that whoever hosts it can put right. */
export class StorageError extends Error {}
