import { type ScaleLinear, scaleLinear } from 'd3-scale';
import type { VNode } from 'preact';
import { WIDTH } from './frame';

export const HEIGHT = 190;
const PLOT = { left: 46, right: WIDTH - 24, top: 10, bottom: HEIGHT - 24 };
const TICKS = 4;
const MAX_LABELS = 6;
const compact = new Intl.NumberFormat('en-US', { notation: 'compact', maximumFractionDigits: 1 });

/** Evenly spaced steps along the foot, and a scale that shows every value and zero. */
export interface Plot {
  labels: readonly string[];
  x: ScaleLinear<number, number>;
  y: ScaleLinear<number, number>;
}

export function plotOf(labels: readonly string[], values: readonly number[]): Plot {
  const range = [Math.min(0, ...values), Math.max(0, ...values)];
  return {
    labels,
    x: scaleLinear([0, labels.length - 1], [PLOT.left, PLOT.right]),
    y: scaleLinear(range, [PLOT.bottom, PLOT.top]).nice(TICKS),
  };
}

export function Axes({ labels, x, y }: Plot): VNode {
  const last = labels.length - 1;
  const stride = Math.ceil(labels.length / MAX_LABELS);
  const isLabelled = (place: number): boolean =>
    place === last || (place % stride === 0 && place + stride <= last);
  return (
    <>
      {y.ticks(TICKS).map((tick) => (
        <g key={tick} transform={`translate(${PLOT.left} ${y(tick)})`}>
          <line x2={PLOT.right - PLOT.left} stroke="currentColor" opacity={tick === 0 ? 1 : 0.15} />
          <text x={-8} dy="0.35em" text-anchor="end">
            {compact.format(tick)}
          </text>
        </g>
      ))}
      {labels.map(
        (label, place) =>
          isLabelled(place) && (
            <text key={place} x={x(place)} y={HEIGHT - 6} text-anchor="middle">
              {label}
            </text>
          ),
      )}
    </>
  );
}
