export const LIMITS = {
  jsonBytes: 1024 * 1024,
  jsonDepth: 12,
  fileBytes: 20 * 1024 * 1024,
  fileRows: 50_000,
  nameLength: 200,
  reasonLength: 2000,
  storyLength: 5000,
  notesLength: 5000,
  /**
   * An event is one line of a backup, so it must stay under the line length that a restore accepts.
   */
  eventBytes: 12 * 1024 * 1024,
  listItems: 200,
  /** Per side, not counting the side's lead company. */
  allies: 2,
  /** That one member has connected. */
  tools: 20,
  units: 500,
  pilots: 500,
  tons: 100_000,
  troopers: 1000,
  points: 1_000_000,
  games: 1000,
  /** PostgreSQL's `integer`, which holds every `seq` and version. */
  counter: 2 ** 31 - 1,
} as const;
