import type { Entry } from '../../core/entry';
import { LeagueEvent } from '../../core/event';
import type { Mission } from '../../core/mission';
import type { Washup } from '../../core/washup';
import { type Amount, cbillsIn, correctedChange } from '../../washup/corrected.rules';

export interface PlayedGame {
  washup: Washup;
  mission: Mission;
  change: number;
  /**
   * The closing treasury as if each correction had been booked with its own game. Null while the
   * wash-up is open.
   */
  treasuryAfter: number | null;
  isCorrected: boolean;
}

/** A company's games with their corrected figures. The games and the events are given in order. */
export function correctedGames(
  played: readonly Pick<PlayedGame, 'washup' | 'mission'>[],
  amounts: readonly Amount[],
  corrections: readonly Entry[],
  rulings: readonly Pick<LeagueEvent, 'id' | 'kind' | 'missionId'>[],
): PlayedGame[] {
  const bySeq = new Map(amounts.map((each) => [each.seq, each]));
  const gameOf = new Map<string | null, number>(
    played.map(({ washup }) => [washup.missionId, washup.game]),
  );
  return played.map(({ washup, mission }) => {
    const booked = washup.entrySeqs.flatMap((seq) => bySeq.get(seq) ?? []);
    const change = correctedChange(washup, booked, corrections);
    const opened = rulings.findIndex(
      ({ kind, missionId }) => kind === 'mission_confirmed' && missionId === mission.id,
    );
    const since = new Set(rulings.slice(opened).map(({ id }) => id));
    const madeLate = corrections.filter(
      ({ missionId, eventId }) => (gameOf.get(missionId) ?? 0) < washup.game && since.has(eventId),
    );
    const treasuryAfter = washup.openingTreasury + cbillsIn(madeLate) + change;
    return {
      washup,
      mission,
      change,
      treasuryAfter: washup.closingTreasury === null ? null : treasuryAfter,
      isCorrected: corrections.some(({ missionId }) => missionId === mission.id),
    };
  });
}

export interface TreasuryStep {
  label: string;
  treasury: number;
}

/** The founding funds, the treasury as each wash-up closed, and today's. */
export function treasuryByGame(
  totals: readonly Pick<Entry, 'category' | 'amount'>[],
  games: readonly PlayedGame[],
  now: number,
): TreasuryStep[] {
  const opening = totals.find(({ category }) => category === 'opening_balance')?.amount ?? 0;
  const closings = games.flatMap(({ washup, treasuryAfter: treasury }) =>
    treasury === null ? [] : { label: `Game ${washup.game}`, treasury },
  );
  return [{ label: 'Start', treasury: opening }, ...closings, { label: 'Now', treasury: now }];
}
