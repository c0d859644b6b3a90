/** One request or transaction: how long it took, and when it ended, both in milliseconds. */
export interface Timing {
  ms: number;
  endedAt: number;
}

export interface Speed {
  perSecond: number;
  medianMs: number;
  p99Ms: number;
}

export interface Comparison {
  server: Speed;
  baseline: Speed;
  /** The server's rate over the baseline's, in each round. */
  ratios: number[];
}

function quantile(values: readonly number[], share: number): number {
  const value = values.toSorted((a, b) => a - b)[Math.ceil(share * values.length) - 1];
  if (value === undefined) throw new Error('Nothing was measured');
  return value;
}

export function median(values: readonly number[]): number {
  return quantile(values, 0.5);
}

/**
 * A round's rate at full load. pgbench starts each round on cold connections, so on both sides
 * the first quarter is left out, and so is the last twentieth, in which clients run out of work.
 */
function rateOf(round: readonly Timing[]): number {
  const ends = round.map(({ endedAt }) => endedAt);
  const [from, to] = [quantile(ends, 0.25), quantile(ends, 0.95)];
  return (ends.filter((end) => end > from && end <= to).length / (to - from)) * 1000;
}

/** The median round's rate, and the times of every request of every round. */
export function speedOf(rounds: readonly Timing[][]): Speed {
  const times = rounds.flat().map(({ ms }) => ms);
  return {
    perSecond: median(rounds.map(rateOf)),
    medianMs: median(times),
    p99Ms: quantile(times, 0.99),
  };
}

export function compare(rounds: readonly { server: Timing[]; baseline: Timing[] }[]): Comparison {
  return {
    server: speedOf(rounds.map(({ server }) => server)),
    baseline: speedOf(rounds.map(({ baseline }) => baseline)),
    ratios: rounds.map(({ server, baseline }) => rateOf(server) / rateOf(baseline)),
  };
}

/** Runs the rounds one after another. */
export async function inTurn<Round>(count: number, play: () => Promise<Round>): Promise<Round[]> {
  const rounds: Round[] = [];
  while (rounds.length < count) rounds.push(await play());
  return rounds;
}
