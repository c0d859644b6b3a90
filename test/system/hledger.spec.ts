import { execFileSync } from 'node:child_process';
import { parse } from 'csv-parse/sync';
import { playSeason, type Season } from '../records/season';
import { newClub } from '../seasons/club';
import type { TestCompany } from '../support/league';
import { useOwnServer } from '../support/own-server';

const server = useOwnServer();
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

it('tags each transaction with its game and unit, so that a deal counts to its game', async () => {
  const { devils, mech, ransom } = season;
  const journal = await journalOf(devils);
  const amountsTagged = (tag: string) =>
    report(journal, 'register', 'assets', `tag:${tag}`).map(({ amount }) => cbills(amount));
  const amountsOf = async (filter: string) =>
    (await devils.ledger(`?asset=cbills&${filter}`)).map(({ amount }) => amount);

  const ofGame = amountsTagged(`game=${ransom.missionId}`);
  expect(ofGame).toEqual(await amountsOf(`missionId=${ransom.missionId}`));
  expect(ofGame).toEqual(expect.arrayContaining([-250_000, -9_000_000]));
  expect(amountsTagged(`unit=${mech}`)).toEqual(await amountsOf(`unitId=${mech}`));
  expect(amountsTagged(`unit=${mech}`)).toContain(-9_000_000);
});

it('declares the accounts of trades and payments', async () => {
  const { league, companies } = await newClub(server, ['Seller', 'Buyer']);
  const [seller, buyer] = companies;
  for (const terms of [
    { kind: 'sale', unitId: seller.units[0], buyerId: buyer.id, price: 500_000 },
    { kind: 'payment', payerId: seller.id, payeeId: buyer.id, price: 70, note: 'A wager' },
  ]) {
    const { id } = await seller.api.post(`${league.path}/deals`, {
      ...terms,
      proposedBy: seller.id,
    });
    await buyer.api.post(`/deals/${id}/accept`);
    await league.organizer.post(`/deals/${id}/approve`);
  }
  const journal = await journalOf(buyer);
  hledger(journal, 'check', '--strict');
  const balances = report(journal, 'balance', '--no-total', 'trade', 'payment');
  expect(balances.map(({ account, balance }) => [account, cbills(balance)])).toEqual([
    ['expenses:trade', 500_000],
    ['expenses:payment', -70],
  ]);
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
