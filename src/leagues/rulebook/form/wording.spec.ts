import { RULES } from '../../../../test/support/books';
import { originsOf } from '../values.rules';
import { RULEBOOK_FORM } from './form';
import { changeInWords } from './wording';

it('has one place in the form for each value of a rulebook, and for nothing else', () => {
  const blocks = RULEBOOK_FORM.sections.flatMap((section) => section.blocks);
  const places = blocks.flatMap(({ path, rows = [{ value: '' }], fields }) =>
    path
      ? [path]
      : rows.flatMap(({ value }) => fields.map((field) => field.path.replace('*', `${value}`))),
  );
  const paths = Object.keys(originsOf(RULES, RULES)).map((path) =>
    path.replace(/^clauses\..*/, 'clauses'),
  );
  expect(places.sort()).toEqual([...new Set(paths)].sort());
});

const LIAO = { name: 'Capellan Confederation', aliases: ['Liao'], groups: [] };
const PIRATES = { name: 'Pirates', aliases: [], groups: ['Periphery', 'Bandits'] };

it.each([
  ['recruiting.fee', 100_000, 150_000, "Recruit's fee: from 100,000 to 150,000"],
  ['upkeep.salary.elite', 80_000, 0, 'Salary (elite): from 80,000 to 0'],
  ['repairs.categories.heavy.percent', 15, 12.5, 'Repairs (heavy, % of cost): from 15 to 12.5'],
  ['market.maxYear', null, 3085, 'Last year of the era: from any year to 3085'],
  ['market.bannedTech', ['clan', 'mixed'], [], 'Banned tech: from clan and mixed to none'],
  ['deals.trades', 'open', 'off', 'Sales and payments: from free to forbidden'],
  ['market.playersMayAddDesigns', false, true, 'Players may add designs: from no to yes'],
  ['clauses.hazard_pay.points', null, 2, 'Clauses (hazard pay, points needed): from none to 2'],
  ['factions', [LIAO], [LIAO, PIRATES], 'Factions: adds Pirates (groups: Periphery and Bandits)'],
  [
    'factions',
    [LIAO, PIRATES],
    [{ ...LIAO, aliases: ['Liao', 'CC'] }],
    'Factions: removes Pirates; changes the aliases of Capellan Confederation from Liao to Liao and CC',
  ],
  ['factions', [PIRATES, LIAO], [LIAO, PIRATES], 'Factions: in a new order'],
])('puts a change of %s in words', (path, from, to, words) => {
  expect(changeInWords({ path, from, to })).toBe(words);
});
