import type { Playtest } from 'paymaster/api';
import type { VNode } from 'preact';
import { type Range, RangeChart } from '../../../../src/charts/range-chart';
import { type ButtonProps, Refusal } from '../../kit/buttons';
import { DialogButton } from '../../kit/dialog';
import { Stack } from '../../kit/layout';
import { amount, counted, titled } from '../../kit/wording';
import './playtest.css';
import { type Comparison, usePlaytest } from './use-playtest';

interface TryProps extends Pick<ButtonProps, 'disabled'> {
  /** Null tries the rules in force alone. */
  patch: object | null;
  text?: string;
}

export function TryRules({ patch, text = 'Try these rules', disabled }: TryProps): VNode {
  return (
    <DialogButton {...{ text, disabled }} title="Modelled seasons">
      {() => <Trying patch={patch} />}
    </DialogButton>
  );
}

function Trying({ patch }: { patch: object | null }): VNode {
  const { progress, comparison, failure } = usePlaytest(patch);
  if (comparison) return <Findings {...comparison} />;
  if (failure) return <Refusal of={{ failure }} />;
  return (
    <label class="stack">
      Playing seasons…
      <progress value={progress} />
    </label>
  );
}

const millions = (cbills: number): string => `${amount(Math.round(cbills / 100_000) / 10)} M`;

const rangesOf = ({ netWorth }: Playtest): Range[] =>
  netWorth.map(({ poorestTenth, median, richestTenth }) => [poorestTenth, median, richestTenth]);

function Findings({ inForce, tried }: Comparison): VNode {
  const shown = tried ?? inForce;
  const columns: Record<string, Playtest> = tried
    ? { 'In force': inForce, Tried: tried }
    : { 'In force': inForce };
  return (
    <Stack>
      <p>
        {counted(shown.seasons, 'season')} of {shown.players} players, with this league's catalog.
        The rules are the real ones, but the battles are a guess, so a difference of a million or
        two may be luck. Nothing is saved.
      </p>
      <figure class="chart">
        <RangeChart
          labels={shown.netWorth.map(({ round }) => (round === 0 ? 'Start' : String(round)))}
          ranges={rangesOf(shown)}
          baseline={tried ? rangesOf(inForce) : []}
          format={amount}
        />
        <figcaption>
          Net worth after each round: the median, and a band from the poorest to the richest tenth.
          {tried && ' Red is the rules tried, and dashed the rules in force.'}
        </figcaption>
      </figure>
      <Compared title="At the end" columns={columns} cellsOf={endingOf} />
      <Compared title="Median by strategy" columns={columns} cellsOf={strategiesOf} />
      <Compared title="A company's season" columns={columns} cellsOf={moneyOf} />
    </Stack>
  );
}

type Cells = Record<string, string>;

function endingOf({ netWorth, lopsidedPercent, unplayedPercent }: Playtest): Cells {
  const { richestTenth = 0, median = 0, poorestTenth = 0 } = netWorth.at(-1) ?? {};
  return {
    'Richest tenth': millions(richestTenth),
    'Median company': millions(median),
    'Poorest tenth': millions(poorestTenth),
    'Lopsided games': `${lopsidedPercent}%`,
    'Tables not played': `${unplayedPercent}%`,
  };
}

const strategiesOf = ({ strategies }: Playtest): Cells =>
  Object.fromEntries(
    strategies.map(({ label, medianNetWorth }) => [label, millions(medianNetWorth)]),
  );

const moneyOf = ({ money }: Playtest): Cells =>
  Object.fromEntries(money.map((flow) => [titled(flow.category), millions(flow.amount)]));

interface ComparedProps {
  title: string;
  columns: Record<string, Playtest>;
  cellsOf: (figures: Playtest) => Cells;
}

function Compared({ title, columns, cellsOf }: ComparedProps): VNode {
  const cells = Object.values(columns).map(cellsOf);
  const labels = new Set(cells.flatMap((column) => Object.keys(column)));
  return (
    <table class="playtest-table">
      <thead>
        <tr>
          {[title, ...Object.keys(columns)].map((heading) => (
            <th key={heading} scope="col">
              {heading}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {[...labels].map((label) => (
          <tr key={label}>
            <th scope="row">{label}</th>
            {cells.map((column, place) => (
              <td key={place}>{column[label] ?? '–'}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
