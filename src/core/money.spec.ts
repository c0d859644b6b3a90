import fc from 'fast-check';
import { figure, percentOf, shareOf, sum, times } from './money';

/** Half up in whole numbers alone, which cannot drift. */
const halfUp = (top: bigint, bottom: bigint) => Number((2n * top + bottom) / (2n * bottom));
const amount = fc.integer({ min: 0, max: 1e12 });

describe('money', () => {
  it.each([
    [25, 2, 1],
    [24, 2, 0],
    [125, 2, 3],
    [3_231_527, 2, 64_631],
    // Both are exactly x.5, and just under it in binary floating point.
    [5_000, 0.57, 29],
    [3_000, 1.15, 35],
    [1e12, 99.99, 999_900_000_000],
  ])('takes of %d its %d percent as %d', (whole, percent, part) => {
    expect(percentOf(whole, percent)).toBe(part);
  });

  it('rounds several hits once, not once each', () => {
    expect(percentOf(30, 5, 3)).toBe(5);
  });

  it('agrees with whole-number arithmetic on any percentage with two decimals', () => {
    const property = fc.property(amount, fc.nat(10_000), fc.nat(4), (whole, basis, count) => {
      const exact = halfUp(BigInt(whole) * BigInt(basis * count), 10_000n);
      return percentOf(whole, basis / 100, count) === exact;
    });
    fc.assert(property, { seed: 1 });
  });

  it('agrees with whole-number arithmetic on any share', () => {
    const strength = fc.integer({ min: 1, max: 1000 });
    const property = fc.property(amount, strength, strength, (cost, lost, more) => {
      const exact = halfUp(BigInt(cost) * BigInt(lost), BigInt(lost + more));
      return shareOf(cost, lost, lost + more) === exact;
    });
    fc.assert(property, { seed: 1 });
  });

  it('adds and multiplies fractions of a ton exactly', () => {
    expect([sum([0.1, 0.2]), times(100, 1.005)]).toEqual([0.3, 101]);
  });

  it('writes figures in groups of three', () => {
    expect([3_231_527, -147.5, 1e15].map(figure)).toEqual([
      '3,231,527',
      '-147.5',
      '1,000,000,000,000,000',
    ]);
  });
});
