import { randomUUID } from 'node:crypto';
import type { TestCompany } from '../support/league';
import { useServer } from '../support/server';
import { newClub, nextSeason, nightOf, playOut, playTable, tableOf } from './club';

const server = useServer();

/**
 * In a round, A takes a crew and a mech from B. B ransoms the crew during the wash-up of its next
 * game, and buys the mech back in the next season, after a payment that came of no game.
 */
async function playTwoSeasons() {
  const { league, companies } = await newClub(server, [...'ABC']);
  const [a, b, c] = companies;
  const deal = async (from: TestCompany, to: TestCompany, terms: object) => {
    const offer = await from.api.post(`${league.path}/deals`, { ...terms, proposedBy: from.id });
    return to.api.post(`/deals/${offer.id}/accept`);
  };
  await league.changeRules({ deals: { trades: 'open' } });
  const night = nightOf([a, b], { tables: [tableOf(a, b)] });
  const round = await league.organizer.post(`${league.path}/rounds`, night);
  const terms = { attacker: { salvageRights: 100 } };
  await league.organizer.patch(`/missions/${round.tables[0].missionId}`, terms);
  const units = [{ unitId: b.units[0], fate: 'wrecked', rescueRolls: [1] }];
  const first = await playTable(league, round.tables[0], [a, b], { defender: { units } });
  await a.settle();
  await b.settle();

  const second = await league.play(b, c);
  await b.settle({ through: 'salvage' });
  await deal(b, a, { kind: 'ransom', pilotId: b.pilots[0], price: 250_000 });
  await b.settle();
  await c.settle();

  const winter = await nextSeason(league);
  await deal(b, c, { kind: 'payment', payerId: b.id, payeeId: c.id, price: 7, note: 'A wager' });
  await deal(a, b, { kind: 'buy_back', unitId: b.units[0], price: 900_000 });
  const third = await playOut(league, b, c);
  return { league, a, b, round, first, second, third, winter };
}

let played: Awaited<ReturnType<typeof playTwoSeasons>>;
beforeAll(async () => void (played = await playTwoSeasons()));

const statementOf = ({ api, path }: TestCompany, query: string) =>
  api.get(`${path}/statement?${query}`);

async function dealsIn(company: TestCompany, query: string) {
  const entries = await company.ledger(`?asset=cbills&${query}`);
  const { net, byCategory } = await statementOf(company, query);
  expect(net).toBe(entries.reduce((sum, { amount }) => sum + amount, 0));
  return byCategory
    .filter(({ category }: any) => ['ransom', 'buy_back', 'payment'].includes(category))
    .map(({ amount }: any) => amount);
}

it('counts a ransom and a buy-back to the game that they came of, whenever they were paid', async () => {
  const { a, b, first, second, round } = played;
  expect(await dealsIn(b, `missionId=${first.id}`)).toEqual([-250_000, -900_000]);
  expect(await dealsIn(a, `missionId=${first.id}`)).toEqual([250_000, 900_000]);
  expect(await dealsIn(b, `missionId=${second.id}`)).toEqual([]);
  expect(await b.ledger(`?roundId=${round.id}`)).toEqual(await b.ledger(`?missionId=${first.id}`));
});

it('shares the whole ledger out among the seasons', async () => {
  const { b, round, winter } = played;
  const [early, late] = [`seasonId=${round.seasonId}`, `seasonId=${winter.id}`];
  expect(await dealsIn(b, early)).toEqual([-250_000, -900_000]);
  expect(await dealsIn(b, late)).toEqual([-7]);
  const shared = [...(await b.ledger(`?${early}`)), ...(await b.ledger(`?${late}`))];
  expect(shared.sort((x, y) => x.seq - y.seq)).toEqual(await b.ledger());
});

it('gives nothing for a game, round or season that the company had no part in', async () => {
  const { a, third } = played;
  for (const query of [
    `missionId=${third.id}`,
    `roundId=${randomUUID()}`,
    `seasonId=${randomUUID()}`,
  ]) {
    expect(await statementOf(a, query)).toMatchObject({ net: 0, byCategory: [] });
  }
});

it('lists a ledger newest first', async () => {
  expect(await played.b.ledger('?order=desc')).toEqual((await played.b.ledger()).toReversed());
});
