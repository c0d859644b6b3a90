import { line } from 'd3-shape';
import type { VNode } from 'preact';
import { ACCENT, type ChartProps, Frame, type Point } from './frame';
import { Axes, HEIGHT, plotOf } from './plot';

/** One value for each label. */
type Run = readonly number[];

interface RaceChartProps extends Pick<ChartProps, 'format'> {
  labels: readonly string[];
  marked: Run;
  /** Drawn dashed. */
  rival?: Run;
  /** Drawn faintly, behind. */
  others: readonly Run[];
}

/** One value over time, among its competitors. */
export function RaceChart({ labels, marked, rival = [], others, format }: RaceChartProps): VNode {
  const plot = plotOf(labels, [marked, rival, ...others].flat());
  const pathOf = (run: Run): string => line<number>((_, place) => plot.x(place), plot.y)(run) ?? '';
  const points = marked.map((value, place): Point => [labels[place] ?? '', value]);
  return (
    <Frame {...{ points, format }} height={HEIGHT}>
      <Axes {...plot} />
      <g fill="none" stroke="currentColor" stroke-width={2}>
        <path d={others.map(pathOf).join('')} opacity={0.2} />
        <path d={pathOf(rival)} stroke-dasharray="5 4" />
        <path d={pathOf(marked)} stroke={ACCENT} stroke-width={3} />
      </g>
    </Frame>
  );
}
