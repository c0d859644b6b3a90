import { area, line } from 'd3-shape';
import type { VNode } from 'preact';
import { ACCENT, type ChartProps, Frame, type Point } from './frame';
import { Axes, HEIGHT, plotOf } from './plot';

/** A value over time, with the points evenly spaced. */
export function LineChart(props: ChartProps): VNode {
  const { points } = props;
  const plot = plotOf(
    points.map(([label]) => label),
    points.map(([, value]) => value),
  );
  const xOf = (_: Point, place: number): number => plot.x(place);
  const yOf = ([, value]: Point): number => plot.y(value);
  return (
    <Frame {...props} height={HEIGHT}>
      <Axes {...plot} />
      <path d={area(xOf, plot.y(0), yOf)(points) ?? ''} fill={ACCENT} opacity={0.08} />
      <path d={line(xOf, yOf)(points) ?? ''} fill="none" stroke={ACCENT} stroke-width={2} />
      {points.map((point, place) => (
        <circle key={place} cx={plot.x(place)} cy={yOf(point)} r={3} fill={ACCENT} />
      ))}
    </Frame>
  );
}
