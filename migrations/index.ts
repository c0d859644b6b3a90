import { FirstSchema1798156800000 } from './1798156800000-first-schema';
import { SecondSchema1798243200000 } from './1798243200000-second-schema';
import { ThirdSchema1798329600000 } from './1798329600000-third-schema';

/** A released migration is never edited: every change to the schema is a new one, added here. */
export const MIGRATIONS = [
  FirstSchema1798156800000,
  SecondSchema1798243200000,
  ThirdSchema1798329600000,
];
