import type { LeagueEvent } from '../../core/event';
import { EventEntity } from '../../store/entities';
import { giveWay } from '../../store/give-way';
import type { Reader } from '../../store/reader';

const PAGE_EVENTS = 200;

/** The most bytes of effects in a page, measured as the database stores them: compressed. */
const PAGE_BYTES = 128 * 1024;

const LATER = 'league_id = $1 AND seq > $2::bigint';

/** Pages by a range of `seq`, not LIMIT: without statistics the planner would sort all remaining rows for every page. */
const PAGE = `WHERE ${LATER} AND seq <= (
    SELECT max(seq) FROM (
      SELECT seq, sum(pg_column_size(effects)) OVER (ORDER BY seq) - pg_column_size(effects) AS taken
      FROM events WHERE ${LATER}
        AND seq <= least($3, (SELECT min(seq) FROM events WHERE ${LATER})::bigint + ${PAGE_EVENTS - 1})
    ) sized WHERE taken < ${PAGE_BYTES})
  ORDER BY seq`;

/** Below any `seq`, since a forged row may have one of 0 or less. */
export const BEFORE_ALL = Number.MIN_SAFE_INTEGER;

/**
 * The events after one `seq` and up to another, with their effects. Events never change, so each
 * page is a statement of its own, and other requests run in between.
 */
export async function* logPages(
  reader: Reader,
  { after = BEFORE_ALL, through }: { after?: number; through: number },
  signal?: AbortSignal,
): AsyncGenerator<LeagueEvent[]> {
  for (let reached = after; reached < through;) {
    await giveWay(signal);
    const page = await reader.select(EventEntity, PAGE, [reader.leagueId, reached, through]);
    if (page.length > 0) yield page;
    reached = page.at(-1)?.seq ?? through;
  }
}

/** Runs a generator to its end, letting other requests run each time it yields. */
export async function inSteps(work: Iterator<void>, signal?: AbortSignal): Promise<void> {
  while (!work.next().done) await giveWay(signal);
}

const BATCH_SIZE = 20;

/** These events with their effects, in the order given, a few at a time. */
export async function* eventsAt(
  reader: Reader,
  seqs: readonly number[],
): AsyncGenerator<LeagueEvent> {
  for (let start = 0; start < seqs.length; start += BATCH_SIZE) {
    await giveWay();
    yield* await reader.select(
      EventEntity,
      'WHERE league_id = $1 AND seq = ANY($2) ORDER BY array_position($2, seq)',
      [reader.leagueId, seqs.slice(start, start + BATCH_SIZE)],
    );
  }
}

export async function checkpointSeqs({ manager, leagueId }: Reader): Promise<number[]> {
  const found = await manager.query<{ seq: number }[]>(
    "SELECT seq FROM events WHERE league_id = $1 AND kind = 'checkpoint' ORDER BY seq",
    [leagueId],
  );
  return found.map(({ seq }) => seq);
}

/**
 * The rulebook version in force after an event. It counts rulebook changes, since version 1's
 * events do not record the version.
 */
export async function rulebookAfter({ manager, leagueId }: Reader, seq: number): Promise<number> {
  const [{ version }] = await manager.query<[{ version: number }]>(
    `SELECT count(*)::integer + 1 AS version FROM events
     WHERE league_id = $1 AND seq <= $2 AND kind = 'rulebook_changed'`,
    [leagueId, seq],
  );
  return version;
}
