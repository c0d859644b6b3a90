import { newLeague } from '../support/league';
import { useServer } from '../support/server';

const server = useServer();

it("makes a league in an era, which is the league's own choice", async () => {
  const given = { name: 'Early', organizerName: 'Alex', preset: 'club', maxYear: 3025 };
  const { id, organizer } = await server.admin.post('/leagues', given);
  const { version, rules, origins } = await server.admin
    .as(organizer.token)
    .get(`/leagues/${id}/rulebook`);
  expect(version).toBe(1);
  expect(rules.market).toMatchObject({ maxYear: 3025, unlistedSoldBy: 'anyone' });
  expect(origins).toMatchObject({ 'market.maxYear': 'league', 'market.unlistedSoldBy': 'house' });
});

it("adds the demo's designs once, and keeps the league's own prices", async () => {
  const league = await newLeague(server);
  const { organizer, path } = league;
  const sentry = await league.design('sentry');
  await organizer.patch(`/designs/${sentry}`, { cost: 5 });
  const { added } = await organizer.post(`${path}/designs/demo`);
  expect(added).toHaveLength(6);
  expect((await organizer.get(`/designs/${sentry}`)).cost).toBe(5);

  const events = await league.events();
  expect(await organizer.post(`${path}/designs/demo`)).toEqual({ added: [] });
  expect(await league.events()).toEqual(events);
  expect((await organizer.get(`${path}/verify`)).ok).toBe(true);
});

it('says that it answers only its own machine', async () => {
  const { organizer } = await newLeague(server);
  expect(await organizer.get('/addresses')).toEqual({ loopbackOnly: true, origins: [] });
});

it('tells a change of the rules in words, or counts a long one', async () => {
  const league = await newLeague(server);
  await league.changeRules({ recruiting: { fee: 150_000 } });
  await league.changeRules({ factions: [{ name: 'ComStar', aliases: [], groups: [] }] });
  expect((await league.events('?kind=rulebook_changed')).map(({ summary }) => summary)).toEqual([
    "Rulebook 2. Recruit's fee: from 100,000 to 150,000",
    'Rulebook 3 changed 1 value',
  ]);
});
