import type { Operation } from './operation';

/** What each `@ApiTags` group is for. */
const ABOUT: Partial<Record<string, string>> = {
  Server: 'Whether the server is up',
  Leagues: 'A league, and how it stands',
  Seasons: 'Seasons, their rounds and their honours',
  Members: 'Who takes part, and their tokens',
  Rulebook: "The league's figures and house rules, version by version",
  Catalog: 'The designs that can be bought',
  Companies: 'A company, its roster and its faction points',
  Units: 'Buying, selling, repairing and upgrading',
  Pilots: 'Hiring, training and seating crews',
  Missions: 'Agreeing a game, and reporting it',
  'Wash-up': 'The twelve stages that settle a game',
  'Captives and deals': 'Ransoms, buy-backs and other dealings between companies',
  Ledger: "A company's entries, their exports and their proof",
  Events: 'All that has happened in a league, listed or live',
  Webhooks: "A league's events, posted to Discord or to a program",
  Files: 'Catalogs, rosters and reports from and to other programs',
  Corrections: 'Putting mistakes right, on the record',
  Audit: 'What an auditor looks at',
  Backup: 'A whole league as one file, going back to one, and deleting a league',
  'At the table': 'Rulings and scenarios during a game',
};

/** In the order in which they are first used. */
export function tagsOf(operations: Operation[]): { name: string; description?: string }[] {
  const names = new Set(operations.flatMap(({ tags }) => tags));
  return [...names].map((name) => ({ name, description: ABOUT[name] }));
}
