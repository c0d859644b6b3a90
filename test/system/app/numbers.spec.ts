import { readNumber } from '../../../web/src/kit/numbers';

it.each([
  ['4,500,000', 4_500_000, 4_500_000],
  ['4.500.000', 4_500_000, 4_500_000],
  ['4 500 000', 4_500_000, 4_500_000],
  ["4'500'000", 4_500_000, 4_500_000],
  ['4,500', 4500, 4500],
  ['4.500', 4500, 4.5],
  ['150.000', 150_000, 150_000],
  ['62,5', 62.5, 62.5],
  ['62.5', 62.5, 62.5],
  ['0,125', 0.125, 0.125],
  ['1.234,5', 1234.5, 1234.5],
  ['1,234.5', 1234.5, 1234.5],
  [' −3 ', -3, -3],
  ['+7.', 7, 7],
  ['.5', 0.5, 0.5],
])('reads %j as %d where a whole number is wanted, and else as %d', (typed, whole, decimal) => {
  expect([readNumber(typed, true), readNumber(typed, false)]).toEqual([whole, decimal]);
});

it.each(['', '-', '.', '4,50,000', '1.2.3', '4.5m', '1e3', '12 34', 'ten'])(
  'reads no number in %j',
  (typed) => {
    expect(readNumber(typed, false)).toBeUndefined();
  },
);
