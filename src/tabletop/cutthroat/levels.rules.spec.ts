import { fractionOf, sumOf } from './exact.rules';
import { levelOf } from './levels.rules';

function levels(...scores: number[]) {
  const exact = scores.map((score) => fractionOf(score));
  return exact.map((score) => levelOf(score, sumOf(exact)));
}

it.each([
  [500, 'astounding_victory', 'decisive_victory'],
  [300, 'decisive_victory', 'substantive_victory'],
  [200, 'substantive_victory', 'tactical_victory'],
  [150, 'tactical_victory', 'marginal_victory'],
  [110, 'marginal_victory', 'draw'],
  [91, 'draw', 'marginal_defeat'],
  [67, 'marginal_defeat', 'tactical_defeat'],
  [50, 'tactical_defeat', 'brutal_defeat'],
  [33, 'brutal_defeat', 'crushing_defeat'],
  [20, 'crushing_defeat', 'devastating_defeat'],
])('gives %d percent %s, and a hair less %s', (bound, at, under) => {
  expect(levels(bound, 100, 100)[0]).toMatchObject({ percent: bound, level: at });
  expect(levels(bound - 1e-9, 100, 100)[0]).toMatchObject({ percent: bound, level: under });
});

it('gives 200%, 100% and 40% for 120, 80 and 40', () => {
  expect(levels(120, 80, 40)).toEqual([
    { score: 120, percent: 200, level: 'substantive_victory' },
    { score: 80, percent: 100, level: 'draw' },
    { score: 40, percent: 40, level: 'brutal_defeat' },
  ]);
});

it('has no percentage when the other two scored nothing', () => {
  expect(levels(1, 0, 0)).toMatchObject([
    { percent: null, level: 'astounding_victory' },
    { percent: 0, level: 'devastating_defeat' },
    { percent: 0, level: 'devastating_defeat' },
  ]);
  expect(levels(0, 0, 0)[0]).toMatchObject({ percent: null, level: 'draw' });
});

it('keeps every digit of a score, and rounds a half up', () => {
  expect(levels(0.12345678901234566, 1e-7, 1e12).map(({ score }) => score)).toEqual([
    0.12345678901234566, 1e-7, 1e12,
  ]);
  expect(levels(1.005, 100, 100)[0]!.percent).toBe(1.01);
});

it('is not misled by floating point', () => {
  expect(levels(0.3, 0.1, 0.2)[0]).toMatchObject({ level: 'substantive_victory' });
});
