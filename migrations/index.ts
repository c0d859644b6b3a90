import { FirstSchema1798156800000 } from './1798156800000-first-schema';

/** A released migration is never edited: every change to the schema is a new one, added here. */
export const MIGRATIONS = [FirstSchema1798156800000];
