/** How much of each thing a run does. */
export interface Plan {
  leagues: number;
  /** A company has one wash-up open at a time, so a round is one for each company. */
  companiesEach: number;
  rounds: number;
  rosterSeconds: number;
  /** The entries of the shorter ledger; the longer has ten times as many. */
  entries: number;
  /** The games that are timed on each of those two ledgers. */
  games: number;
  embeddedLeagues: number;
  /** The league from which others are disturbed, and the games of its busiest company. */
  abuser: { companies: number; games: number };
  abuseSeconds: number;
  /** The smaller of two leagues; the larger has ten times the companies, and so the games. */
  scaling: { companies: number; rounds: number; reads: number };
  hall: { phones: number; events: number };
}

export const FULL: Plan = {
  leagues: 100,
  companiesEach: 6,
  rounds: 7,
  rosterSeconds: 1.5,
  entries: 10_000,
  games: 100,
  embeddedLeagues: 8,
  abuser: { companies: 60, games: 300 },
  abuseSeconds: 5,
  scaling: { companies: 20, rounds: 20, reads: 200 },
  hall: { phones: 100, events: 45 },
};

export const QUICK: Plan = {
  leagues: 40,
  companiesEach: 4,
  rounds: 3,
  rosterSeconds: 0.5,
  entries: 500,
  games: 10,
  embeddedLeagues: 2,
  abuser: { companies: 8, games: 40 },
  abuseSeconds: 1,
  scaling: { companies: 2, rounds: 2, reads: 10 },
  hall: { phones: 10, events: 3 },
};
