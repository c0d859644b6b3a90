import { ratingOf } from './pilot';

describe("a crew's rating", () => {
  it.each([
    [8, 8, 'green'],
    [4, 6, 'green'],
    [4, 5, 'regular'],
    [0, 8, 'regular'],
    [4, 3, 'veteran'],
    [3, 3, 'veteran'],
    [2, 3, 'elite'],
    [0, 0, 'elite'],
  ])('follows the sum of the skills: %d/%d is %s', (gunnery, piloting, rating) => {
    expect(ratingOf({ gunnery, piloting })).toBe(rating);
  });
});
