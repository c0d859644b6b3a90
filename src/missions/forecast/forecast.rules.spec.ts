import fc from 'fast-check';
import { anyGame } from '../../../test/support/any-game';
import { CATALOG, RULES } from '../../../test/support/books';
import { battleOf, type GameSketch, play, signed } from '../../../test/support/games';
import type { Movement } from '../../core/entry';
import { SIDES } from '../../core/mission';
import { fileReport } from '../reports/agreement.rules';
import { type ForecastLine, forecastOf } from './forecast.rules';

function forecast(game: GameSketch) {
  const { mission, parties } = signed(game);
  return forecastOf(RULES, fileReport(mission, battleOf(game, mission), []), parties, CATALOG);
}

const told = ({ stage, category, amount, explanation }: ForecastLine | Movement) =>
  `${stage} ${category} ${amount} ${explanation}`;
const mayHangOnADie = (line: string) => /^\w+ (bonus|training) /.test(line);

function withEveryDie(game: GameSketch, face: number): GameSketch {
  const rolled = structuredClone(game);
  for (const side of SIDES) {
    for (const result of Object.values(rolled[side]?.results ?? {})) {
      result.rescueRolls &&= [face, face];
    }
  }
  return rolled;
}

describe('any forecast', () => {
  it('is what the default wash-up then posts, but for points that hang on a die', () => {
    const seen = new Set<boolean>();
    const property = fc.property(anyGame, (game) => {
      for (const { side, lines, treasury, crews, units } of forecast(game)) {
        const books = play(game)[side].finish();
        const [foreseen, posted] = [lines.map(told), books.movements.map(told)];
        const isAtRisk = crews.some(({ result }) => result === 'at_risk');
        const isSure = (line: string) =>
          foreseen.includes(line) || !(isAtRisk && mayHangOnADie(line));
        expect(posted.filter(isSure)).toEqual(foreseen);
        expect(treasury).toBe(books.company.treasury);
        const gone = books.units.filter(
          ({ companyId, status }) => companyId === books.company.id && status !== 'owned',
        );
        expect(units.map(({ unitId }) => unitId)).toEqual(gone.map(({ id }) => id));
        seen.add(isAtRisk);
      }
    });
    fc.assert(property, { seed: 3145, numRuns: 60 });
    expect(seen.size).toBe(2);
  });

  it('is the same whatever the dice', () => {
    const property = fc.property(anyGame, (game) => {
      expect(forecast(withEveryDie(game, 1))).toEqual(forecast(withEveryDie(game, 6)));
    });
    fc.assert(property, { seed: 3145, numRuns: 20 });
  });
});

it('leaves out a bonus point that goes to one crew or another by a rescue roll', () => {
  const [, { lines, crews }] = forecast({
    defender: { units: { x: {}, y: {} }, results: { x: { fate: 'wrecked' } } },
  });
  expect(
    lines.filter(({ asset }) => asset === 'skill_points').map(({ category }) => category),
  ).toEqual(['participation', 'participation']);
  expect(crews).toMatchObject([
    { detail: 'x-crew needs 4 or more to be rescued, or is captured by red' },
  ]);
});
