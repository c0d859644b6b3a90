import { Company } from '../../core/company';
import { Deal } from '../../core/deal';
import { correctsGame, Effect, LeagueEvent, RecordKind } from '../../core/event';
import { Mission } from '../../core/mission';
import { distinct } from '../../core/records';
import { Replay } from '../../core/replay';
import { StandingEvent, takenBackBy } from '../../salvage/stories/story.rules';
import { giveWay } from '../../store/give-way';
import { Reader } from '../../store/reader';
import { logPages } from '../events/log.queries';
import { pagesOf } from '../ledger/ledger.queries';
import { recordExtent } from '../proof/proof.queries';
import { withFreeRepairs } from './free-repairs.queries';
import { type Booking, GameLog } from './game-log.rules';
import { rulebooksOf } from './load-game-log';

/**
 * Loads the log of every game in a league. Rows are rebuilt from the immutable events, so the
 * result is consistent without a lock or a long-held connection.
 */
export async function loadLeagueLog(
  reader: Reader,
  signal?: AbortSignal,
): Promise<{ log: GameLog; companies: Company[] }> {
  const { lastSeq: through, rows: ledgers } = await recordExtent(reader);
  const replay = new Replay();
  const standing = new Map<string, StandingEvent>();
  for await (const page of logPages(reader, { through }, signal)) {
    for (const event of page) {
      replay.apply(event);
      const takenBack = takenBackBy(event);
      for (const id of takenBack) standing.delete(id);
      if (takenBack.length === 0) standing.set(event.id, forStories(event));
    }
  }
  const entries: Booking[] = [];
  for (const ledger of ledgers) {
    for await (const page of pagesOf(reader, ledger)) {
      const counted = page.filter(
        ({ asset, eventId }) => asset === 'cbills' && standing.has(eventId),
      );
      entries.push(
        ...counted.map(({ hash, prevHash, recordedAt, actorId, ...booking }) => booking),
      );
      await giveWay(signal);
    }
  }
  const rows = <Row>(record: RecordKind): Row[] => [...replay.rowsOf(record).values()] as Row[];
  const missions = rows<Mission>('mission');
  const log = new GameLog({
    events: [...standing.values()],
    entries,
    missions,
    washups: rows('washup'),
    units: rows('unit'),
    pilots: rows('pilot'),
    deals: rows<Deal>('deal').filter(({ status }) => status === 'settled'),
    rulebooks: await rulebooksOf(reader, [...missions, ...entries]),
  });
  const correctedIds = distinct(
    log.logged.events.filter(correctsGame).map((each) => each.missionId),
  );
  return { log: await withFreeRepairs(reader, log, correctedIds), companies: rows('company') };
}

/** A whole league's events are in memory at once, so drop the effects that no account needs. */
function forStories(event: LeagueEvent): StandingEvent {
  const { id, seq, kind, formatVersion, missionId, dealIds } = event;
  const isNeeded = ({ record, before }: Effect): boolean =>
    record === 'unit' ||
    record === 'pilot' ||
    (record === 'company' && before?.status !== undefined) ||
    (record === 'mission' && correctsGame(event));
  // A checkpoint lists every row as if it were created, but changes nothing.
  const effects = kind === 'checkpoint' ? [] : event.effects.filter(isNeeded);
  return { id, seq, kind, formatVersion, missionId, dealIds, effects };
}
