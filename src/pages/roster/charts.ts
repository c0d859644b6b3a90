import { createRequire } from 'node:module';
import type * as ECharts from 'echarts';
import type { Category } from '../../core/entry';
import { titled } from '../../core/words';
import { amount } from '../layout/wording';
import type { PlayedGame } from './games.rules';

export interface Chart {
  /** Holds only our own words and figures, never a user's text. */
  svg: string;
  /** The same figures, for a reader who cannot see it. */
  description: string;
}

type Point = [label: string, value: number];

/** A phone's width, so that the text is legible there; the page scales it up. */
const WIDTH = 400;
const HEIGHT = 190;
const BAR_PITCH = 21;
const [INK, FAINT, RULE, ACCENT] = ['#1d1b18', '#655f55', '#d9d3c5', '#a5341c'];
const compact = new Intl.NumberFormat('en-US', { notation: 'compact', maximumFractionDigits: 1 });

export function treasuryChart(opening: number, games: PlayedGame[], now: number): Chart {
  const closings = games.flatMap(({ washup, treasuryAfter }): Point[] =>
    treasuryAfter === null ? [] : [[`Game ${washup.game}`, treasuryAfter]],
  );
  const points: Point[] = [['Start', opening], ...closings, ['Now', now]];
  return draw(points, HEIGHT, {
    grid: { left: 4, right: 18, top: 12, bottom: 4 },
    xAxis: {
      data: points.map(([label]) => label),
      boundaryGap: false,
      axisLine: { lineStyle: { color: INK } },
      axisLabel: { color: FAINT, showMaxLabel: true },
    },
    yAxis: {
      splitNumber: 4,
      splitLine: { lineStyle: { color: RULE } },
      axisLabel: { color: FAINT, formatter: (value: number) => compact.format(value) },
    },
    series: { type: 'line', data: points, symbol: 'circle', areaStyle: { opacity: 0.08 } },
  });
}

/** The categories that cost the company money on balance, the dearest on top. */
export function spendingChart(totals: { category: Category; amount: number }[]): Chart | null {
  const points = totals
    .filter((total) => total.amount < 0 && total.category !== 'opening_balance')
    .sort((a, b) => a.amount - b.amount)
    .map((total): Point => [
      total.category === 'adjustment' ? 'Adjustments (below)' : titled(total.category),
      -total.amount,
    ]);
  if (points.length === 0) return null;
  const axis = {
    type: 'category',
    inverse: true,
    axisLine: { show: false },
    axisLabel: { color: INK },
  } as const;
  return draw(points, Math.max(HEIGHT, points.length * BAR_PITCH), {
    grid: { left: 4, right: 4, top: 0, bottom: 0 },
    xAxis: { show: false, max: 'dataMax' },
    yAxis: [
      { ...axis, data: points.map(([label]) => label) },
      {
        ...axis,
        data: points.map(([, value]) => amount(value)),
        axisLabel: { color: INK, align: 'right', margin: 84 },
      },
    ],
    series: {
      type: 'bar',
      data: points.map(([, value]) => value),
      barWidth: '55%',
      barMaxWidth: 20,
      barMinHeight: 1,
    },
  });
}

function draw(points: Point[], height: number, option: ECharts.EChartsOption): Chart {
  // Loaded only when a roster is first shown, and in the smallest build that draws SVG.
  const echarts = createRequire(__filename)('echarts/dist/echarts.common.min') as typeof ECharts;
  const chart = echarts.init(null, null, { renderer: 'svg', ssr: true, width: WIDTH, height });
  try {
    chart.setOption({
      animation: false,
      color: ACCENT,
      textStyle: { fontFamily: 'inherit' },
      ...option,
    });
    const description = points.map(([label, value]) => `${label}: ${amount(value)}`).join('; ');
    return { svg: chart.renderToSVGString(), description };
  } finally {
    chart.dispose();
  }
}
