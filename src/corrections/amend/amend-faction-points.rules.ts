import { flooredChange, tableChange } from '../../companies/faction-points/faction-points.rules';
import { contractOf, type Mission } from '../../core/mission';
import { pointsWith } from '../../core/posting';
import { distinct } from '../../core/records';
import type { Rulebook } from '../../core/rulebook';
import type { Washup } from '../../core/washup';
import { counted } from '../../core/words';
import { hasRun } from '../../records/accounts/placement.rules';
import { gameOf } from '../../washup/stages/stage';
import { Amendment } from './amendment.rules';

/** One company's game whose faction points stage has run. */
export interface ScoredGame {
  washup: Washup;
  mission: Mission;
  rules: Rulebook;
}

/** One change to the points with a faction, and its position in the ledger. */
interface PointsChange {
  seq: number;
  change: number;
  rules: Rulebook;
  missionId: string | null;
}

/**
 * Recomputes a company's faction points from its first game, so that the floor applies where it
 * would have. Spent and adjusted points are kept, subject to the floor.
 */
export function amendFactionPoints(
  amendment: Amendment,
  companyId: string,
  games: readonly ScoredGame[],
): void {
  const [before, after] = [amendment.was.mission, amendment.due.mission];
  if (
    !hasRun(amendment.was, companyId, 'faction_points') ||
    !changesScore(before, after, companyId)
  ) {
    return;
  }
  const corrected = games
    .filter(({ washup }) => washup.companyId === companyId)
    .map((game) => (game.mission.id === after.id ? { ...game, mission: after } : game));
  const employers = distinct(
    [before, after].map((mission) => contractOf(mission, companyId).employer),
  );
  for (const faction of employers) {
    const { points, absorbed } = replay(
      changesWith(amendment, companyId, faction, corrected),
      after.id,
    );
    const held = pointsWith(amendment.booksOf(companyId), faction);
    const explanation = `${amendment.verb} result: the points with ${faction}, worked out again through every game, come to ${points}, not ${held}`;
    const corrects = amendment.log
      .entriesNaming(after.id)
      .find(
        (entry) =>
          entry.companyId === companyId &&
          entry.category === 'mission_result' &&
          entry.faction === faction,
      )?.seq;
    amendment.post(companyId, {
      asset: 'faction_points',
      category: 'mission_result',
      faction,
      amount: points - held,
      explanation,
      corrects,
    });
    if (absorbed > 0) {
      const detail = `The floor absorbs ${counted(absorbed, 'point')} of the loss with ${faction}`;
      amendment.note(companyId, 'faction_points', { code: 'floor_reached', detail });
      amendment.warn(companyId, 'floor_reached', detail);
    }
    if (points !== held && hasRun(amendment.was, companyId, 'market')) {
      amendment.warn(
        companyId,
        'later_choices_stand',
        `any clause signed or point cashed in with ${faction} since then stands`,
      );
    }
  }
}

export function changesScore(before: Mission, after: Mission, companyId: string): boolean {
  const [was, is] = [gameOf(before, companyId), gameOf(after, companyId)];
  return (
    after.state === 'voided' ||
    was.result.outcome !== is.result.outcome ||
    was.contract.employer !== is.contract.employer
  );
}

function changesWith(
  amendment: Amendment,
  companyId: string,
  faction: string,
  games: readonly ScoredGame[],
): PointsChange[] {
  const entries = amendment.log.logged.entries.filter(
    (entry) => entry.companyId === companyId && entry.asset === 'faction_points',
  );
  const others = entries
    .filter((entry) => entry.faction === faction && entry.category !== 'mission_result')
    .map(({ seq, amount, rulebookVersion }) => ({
      seq,
      change: amount,
      rules: amendment.log.rules(rulebookVersion),
      missionId: null,
    }));
  const results = games.flatMap(({ washup, mission, rules }) => {
    const { side, contract, result } = gameOf(mission, companyId);
    if (mission.state === 'voided' || contract.employer !== faction) return [];
    // A result that moved no point has no entry, and is placed where its wash-up began.
    const own = entries.find(
      ({ missionId, stage }) => missionId === mission.id && stage === 'faction_points',
    );
    const seq = own?.seq ?? washup.entrySeqs[0] ?? Number.MAX_SAFE_INTEGER;
    return {
      seq,
      change: tableChange(rules, mission.size, side, result.outcome),
      rules,
      missionId: mission.id,
    };
  });
  return [...results, ...others].sort((a, b) => a.seq - b.seq);
}

/** Returns the final points, and how much of one game's loss the floor absorbed. */
function replay(
  steps: readonly PointsChange[],
  missionId: string,
): { points: number; absorbed: number } {
  return steps.reduce(
    ({ points, absorbed }, step) => {
      const change = flooredChange(step.rules, points, step.change);
      return {
        points: points + change,
        absorbed: step.missionId === missionId ? change - step.change : absorbed,
      };
    },
    { points: 0, absorbed: 0 },
  );
}
