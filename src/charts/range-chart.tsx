import { area, line } from 'd3-shape';
import type { VNode } from 'preact';
import { ACCENT, type ChartProps, Frame, type Point } from './frame';
import { Axes, HEIGHT, plotOf } from './plot';

export type Range = [low: number, middle: number, high: number];

interface RangeChartProps extends Pick<ChartProps, 'format'> {
  labels: readonly string[];
  /** One for each label. */
  ranges: readonly Range[];
  /** Drawn behind, dashed and in the text's colour. */
  baseline?: readonly Range[];
}

/** A middle value over time, within a band. */
export function RangeChart({ labels, ranges, baseline = [], format }: RangeChartProps): VNode {
  const plot = plotOf(labels, [...ranges, ...baseline].flat());
  const xOf = (_: Range, place: number): number => plot.x(place);
  const yOf =
    (part: 0 | 1 | 2) =>
    (range: Range): number =>
      plot.y(range[part]);
  const band = (steps: readonly Range[], colour: string, dashes?: string): VNode => (
    <>
      <path d={area(xOf, yOf(0), yOf(2))(steps) ?? ''} fill={colour} opacity={0.14} />
      <path
        d={line(xOf, yOf(1))(steps) ?? ''}
        fill="none"
        stroke={colour}
        stroke-width={2}
        stroke-dasharray={dashes}
      />
    </>
  );
  const points = ranges.map(([, middle], place): Point => [labels[place] ?? '', middle]);
  return (
    <Frame {...{ points, format }} height={HEIGHT}>
      <Axes {...plot} />
      {band(baseline, 'currentColor', '5 4')}
      {band(ranges, ACCENT)}
    </Frame>
  );
}
