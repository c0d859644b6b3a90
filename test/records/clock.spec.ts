import { newClub, nextSeason, playOut, seasonsOf, standingsOf } from '../seasons/club';
import { useOwnServer } from '../support/own-server';

const server = useOwnServer();

/** A club whose further events all have one time, as they do after a fast clock is set right. */
async function stoppedClock() {
  const { league, companies } = await newClub(server, [...'AB']);
  await server.database.tamper(
    "UPDATE leagues SET last_event_at = now() + interval '1 day' WHERE id = $1",
    [league.id],
  );
  return { league, a: companies[0], b: companies[1] };
}

describe('when events share one time', () => {
  it('an entry is in the season that was open at its event', async () => {
    const { league, a } = await stoppedClock();
    const grant = (cbills: number) =>
      league.organizer.post(`${a.path}/adjustments`, { reason: 'A prize', cbills });
    await grant(1);
    await nextSeason(league);
    await grant(2);
    const granted = [];
    for (const { id } of await seasonsOf(league)) {
      const entries = await a.ledger(`?category=adjustment&seasonId=${id}`);
      granted.push(entries.map(({ amount }) => amount));
    }
    expect(granted).toEqual([[1], [2]]);
  });

  it("a season's table keeps the results of a company that folded in it", async () => {
    const { league, a, b } = await stoppedClock();
    const season = await nextSeason(league);
    await playOut(league, a, b);
    await a.api.post(`${a.path}/fold`);
    expect(await standingsOf(league, season.id)).toContainEqual(
      expect.objectContaining({ memberId: a.ownerId, successes: 1, folds: 1 }),
    );
  });

  it('the audit counts the games between a deal and a fold', async () => {
    const { league, a, b } = await stoppedClock();
    await league.changeRules({ deals: { trades: 'open' } });
    async function pay(price: number) {
      const terms = { kind: 'payment', payerId: a.id, payeeId: b.id, note: 'A wager', price };
      const { id } = await a.api.post(`${league.path}/deals`, { ...terms, proposedBy: a.id });
      await b.api.post(`/deals/${id}/accept`);
    }
    await pay(1);
    await playOut(league, a, b);
    await pay(2);
    await a.api.post(`${a.path}/fold`);
    expect((await league.organizer.get(`${league.path}/audit`)).dealsBeforeFolds).toMatchObject([
      { deal: { price: 2 }, gamesAfter: 0 },
      { deal: { price: 1 }, gamesAfter: 1 },
    ]);
  });
});
