import { FirstSchema1798156800000 } from './1798156800000-first-schema';
import { SecondSchema1798243200000 } from './1798243200000-second-schema';

/** A released migration is never edited: every change to the schema is a new one, added here. */
export const MIGRATIONS = [FirstSchema1798156800000, SecondSchema1798243200000];
