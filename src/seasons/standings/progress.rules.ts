import type { Standing } from './standings.rules';

export interface PlayerProgress {
  memberId: string;
  name: string;
  points: number[];
}

export interface Progress {
  labels: string[];
  players: PlayerProgress[];
}

/** The standings at one moment. */
export interface Step {
  label: string;
  table: readonly Standing[];
}

/** Each player's points at each step. A player who had no company yet had no points. */
export function progressOf(steps: readonly Step[]): Progress {
  const points = steps.map(({ table }) => new Map(table.map((row) => [row.memberId, row.points])));
  return {
    labels: steps.map(({ label }) => label),
    players: (steps.at(-1)?.table ?? []).map(({ memberId, companyName, memberName }) => ({
      memberId,
      name: companyName ?? memberName,
      points: points.map((each) => each.get(memberId) ?? 0),
    })),
  };
}
