import { type Comparison, median, type Speed } from './harness/figures';
import type { Hall } from './hall';
import type { Isolation } from './isolation/isolation';
import type { Halls, Isolations, OnEmbedded, OnPostgres } from './measure';
import type { LeagueTimes, Scaling } from './scaling';

export interface Results {
  washupVsPgbench: number;
  rosterVsBare: number;
  slowdownAt10x: number;
  machine: string;
  postgres: OnPostgres;
  embedded: OnEmbedded;
}

export function ratiosOf({
  washups,
  rosters,
  ledgers: [short, long],
}: OnPostgres): Pick<Results, 'washupVsPgbench' | 'rosterVsBare' | 'slowdownAt10x'> {
  if (!short || !long) throw new Error('A slowdown takes two ledgers');
  return {
    washupVsPgbench: median(washups.ratios),
    rosterVsBare: median(rosters.ratios),
    slowdownAt10x: Math.max(long.washupMs / short.washupMs, long.rosterMs / short.rosterMs),
  };
}

const whole = (value: number): string => Math.round(value).toLocaleString('en-US');
const seconds = (ms: number): string => `${(ms / 1000).toFixed(1)} s`;
const memory = (mb: number | null): string => (mb === null ? 'needs Linux' : `${whole(mb)} MB`);

function speed({ perSecond, medianMs, p99Ms }: Speed): string {
  return `${whole(perSecond)} a second; median ${medianMs.toFixed(1)} ms, p99 ${p99Ms.toFixed(1)} ms`;
}

function spread({ ratios }: Comparison): string {
  const [least, most] = [Math.min(...ratios), Math.max(...ratios)];
  return `${median(ratios).toFixed(2)} (rounds: ${least.toFixed(2)} to ${most.toFixed(2)})`;
}

/** The figures that docs/performance.md gives under "Throughput" and "A long history". */
export function tableOf({ slowdownAt10x, machine, postgres, embedded }: Results): string {
  const rows: [string, string][] = [
    ['Machine', machine],
    ['`washupVsPgbench`', spread(postgres.washups)],
    ['`rosterVsBare`', spread(postgres.rosters)],
    ['`slowdownAt10x`', slowdownAt10x.toFixed(2)],
    ['Wash-ups', speed(postgres.washups.server)],
    ['Wash-ups, pgbench', speed(postgres.washups.baseline)],
    ['Roster reads', speed(postgres.rosters.server)],
    ['Roster reads, bare server', speed(postgres.rosters.baseline)],
    ...postgres.ledgers.map(({ entries, washupMs, rosterMs }): [string, string] => [
      `One client, ${whole(entries)} entries`,
      `wash-up ${washupMs.toFixed(2)} ms, roster ${rosterMs.toFixed(2)} ms`,
    ]),
    ...postgres.exports.map((each): [string, string] => [
      `Export of the longer ledger, \`${each.format}\``,
      `${each.megabytes.toFixed(1)} MB in ${each.seconds.toFixed(1)} s`,
    ]),
    ['Peak memory', memory(postgres.peakMb)],
    ['Start-up', `${seconds(postgres.startMs)}; the first, ${seconds(postgres.firstStartMs)}`],
    ['Embedded: wash-ups', speed(embedded.washups)],
    ['Embedded: roster reads', speed(embedded.rosters)],
    ['Embedded: peak memory', memory(embedded.peakMb)],
    [
      'Embedded: start-up',
      `${seconds(embedded.startMs)}; the first, ${seconds(embedded.firstStartMs)}`,
    ],
  ];
  return markdown(['Figure', 'Measured'], rows);
}

export function sideBySideTableOf(washups: Comparison): string {
  const rows = [
    ['Wash-ups', speed(washups.server)],
    ['Wash-ups, the other checkout', speed(washups.baseline)],
    ['Ours over theirs', spread(washups)],
  ];
  return markdown(['Figure', 'Measured'], rows);
}

/** A bystander's worst wait and the server's peak memory, during each abuse. */
export function isolationTableOf({ postgres, embedded }: Isolations): string {
  const cell = (figures: Isolation[], name: string): string => {
    const found = figures.find(({ abuse }) => abuse === name);
    return found ? `${whole(found.worstWaitMs)} ms, ${memory(found.peakMb)}` : 'cannot happen';
  };
  return markdown(
    ['Abuse', 'PostgreSQL', 'Embedded'],
    postgres.map(({ abuse }) => [abuse, cell(postgres, abuse), cell(embedded, abuse)]),
  );
}

export function hallTableOf({ postgres, embedded }: Halls): string {
  const cell = ({ medianMs, worstMs }: Hall): string =>
    `median ${whole(medianMs)} ms, worst ${whole(worstMs)} ms`;
  return markdown(
    [`${postgres.phones} phones, an event each second`, 'PostgreSQL', 'Embedded'],
    [["Until the opponent's phone has the news", cell(postgres), cell(embedded)]],
  );
}

export function scalingTableOf({ small, large }: Scaling): string {
  const row = (what: string, figureOf: (times: LeagueTimes) => number): string[] => {
    const [a, b] = [figureOf(small), figureOf(large)];
    return [what, `${a.toFixed(2)} ms`, `${b.toFixed(2)} ms`, (b / a).toFixed(2)];
  };
  const size = ({ companies, games, events }: LeagueTimes): string =>
    `${companies} companies, ${games} games, ${events} events`;
  return markdown(
    ['', size(small), size(large), 'Ratio'],
    [
      ...Object.keys(small.homeMs).map((name) =>
        row(`Home: ${name}`, ({ homeMs }) => homeMs[name] ?? NaN),
      ),
      row('`verify`, for 1,000 events', ({ verifyMs, events }) => (verifyMs * 1000) / events),
      row('Pairing, the slowest round', ({ slowestPairingMs }) => slowestPairingMs),
    ],
  );
}

function markdown(head: string[], rows: string[][]): string {
  const widths = head.map((_, at) =>
    Math.max(...[head, ...rows].map((row) => row[at]?.length ?? 0)),
  );
  return [head, widths.map((width) => '-'.repeat(width)), ...rows]
    .map((row) => `| ${row.map((text, at) => text.padEnd(widths[at] ?? 0)).join(' | ')} |`)
    .join('\n');
}
