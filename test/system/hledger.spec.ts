import { execFileSync } from 'node:child_process';
import { parse } from 'csv-parse/sync';
import { playSeason, type Season } from '../records/season';
import type { TestCompany } from '../support/league';
import { useServer } from '../support/server';

const server = useServer();
let season: Season;
beforeAll(async () => void (season = await playSeason(server)));

const journalOf = ({ api, path }: TestCompany, query = ''): Promise<string> =>
  api.get(`${path}/ledger/export?format=hledger${query}`);

function hledgerIn(locale: string, journal: string, ...args: string[]) {
  const env = { ...process.env, LC_ALL: locale };
  return execFileSync('hledger', ['-f', '-', ...args], { input: journal, env, stdio: 'pipe' });
}

/** In the locale that accepts least. */
const hledger = (journal: string, ...args: string[]) => hledgerIn('C', journal, ...args);

const report = (journal: string, ...args: string[]): any[] =>
  parse(hledger(journal, ...args, '-O', 'csv'), { columns: true });
const cbills = (cell: string) => Number(cell.replace(/,|\.? CB$/g, ''));

describe.each(['magpies', 'devils', 'phoenix'] as const)('the journal of the %s', (name) => {
  it('passes the strict checks, and has one transaction for each c-bill entry', async () => {
    const journal = await journalOf(season[name]);
    hledger(journal, 'check', '--strict', 'ordereddates');
    const postings = report(journal, 'register', 'assets');
    const entries = await season[name].ledger('?asset=cbills');
    expect(
      postings.map(({ code, amount, total }) => [+code, cbills(amount), cbills(total)]),
    ).toEqual(entries.map(({ seq, amount, balance }) => [seq, amount, balance]));
  });

  it("comes to the treasury, and to the statement's total for each category", async () => {
    const { api, path, treasury } = season[name];
    const { byCategory } = await api.get(`${path}/statement`);
    const balances = report(await journalOf(season[name]), 'balance', '--no-total', '--empty').map(
      ({ account, balance }) => [account.split(':')[1], cbills(balance)],
    );
    expect(Object.fromEntries(balances)).toEqual({
      treasury: await treasury(),
      ...Object.fromEntries(byCategory.map(({ category, amount }: any) => [category, 0 - amount])),
    });
  });
});

it('keeps awkward names whole, within their descriptions', async () => {
  const descriptions = hledger(await journalOf(season.magpies), 'descriptions').toString();
  expect(descriptions).toContain('Semi,=2+2 / pipe , date:never, [13/45]');
  expect(descriptions).toContain('Two lines 2026-01-01 forged assets:treasury 5 CB');
  expect(descriptions).toContain('Zoe <U+6226><U+95D8> <U+1F916> end');
});

it('keeps every letter when asked to', async () => {
  const journal = await journalOf(season.magpies, '&unicode=true');
  expect(hledgerIn('C.UTF-8', journal, 'descriptions').toString()).toContain('Zoë 戦闘 🤖 end');
});

it('is refused by its balance assertions once an amount is changed', async () => {
  const journal = (await journalOf(season.magpies)).replaceAll('8493500 CB', '8493501 CB');
  expect(() => hledger(journal, 'check')).toThrow(/balance assertion/i);
});
