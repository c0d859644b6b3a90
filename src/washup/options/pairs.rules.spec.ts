import { pairsOf } from './pairs.rules';

describe('the pairs that options list', () => {
  it('stop at 2,500, in order, and count only those that fit', () => {
    const hundred = Array.from({ length: 100 }, (_, index) => index);
    const pairs = pairsOf(hundred, hundred, (_first, second) => second < 50);
    expect([pairs.length, pairs[0], pairs.at(-1)]).toEqual([2500, [0, 0], [49, 49]]);
  });
});
