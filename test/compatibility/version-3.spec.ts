import { DESIGNS } from '../support/designs';
import { COPIES, fixture, hashOfMigration, useReleased } from './fixtures';
import { playOn } from './play-on';

const known = JSON.parse(fixture(3, 'answers.json'));
const path = `/leagues/${known.leagueId}`;

describe.each(COPIES)("version 3's %s", (copy, open) => {
  const { as, companyOf, server } = useReleased(3, open);

  it('gives every answer that version 3 gave, and verifies to the same heads', async () => {
    expect(known.answers[`${path}/verify`].ok).toBe(true);
    expect(known.answers[`${path}/audit`].discrepancies).toEqual([]);
    for (const [route, answer] of Object.entries<object>(known.answers)) {
      expect({ route, answer: await as('Ann').get(route) }).toMatchObject({ route, answer });
    }
  });

  it('knows a tool and a browser that were signed in', async () => {
    expect(await as('a bot').get('/me')).toMatchObject({ name: 'Flo', scope: 'read' });
    const { body } = await server().anonymous.send('GET', '/me', undefined, known.browser);
    expect(body).toMatchObject({ name: 'Ann' });
  });

  it('does not carry out a retry again', async () => {
    const { path: route, body, key } = known.retry;
    const before = await as('Flo').all(route);
    await as('Flo').send('POST', route, body, { 'idempotency-key': key });
    expect(await as('Flo').all(route)).toEqual(before);
  });

  if (copy === 'SQL dump') {
    it('keeps what no backup holds: the answer to a retry, and a webhook', async () => {
      const { path: route, body, key, answer } = known.retry;
      const replay = await as('Flo').send('POST', route, body, { 'idempotency-key': key });
      expect(replay.headers.get('idempotency-replayed')).toBe('true');
      expect(replay.body).toMatchObject(answer);
      const webhooks = await as('The organizer').all(`${path}/webhooks`);
      expect(webhooks).toMatchObject([{ id: known.webhookId, format: 'standard' }]);
    });
  }

  it('plays on: an undo, the open wash-up, a sealed choice, a new game and a void', async () => {
    const { league, owls } = await playOn(known, { as, companyOf });

    const larks = await companyOf('Hal');
    const [{ missionId }] = await larks.ledger('?category=relief');
    await league.organizer.post(`/missions/${missionId}/void`, { reason: 'Never played' });
    expect(await larks.treasury()).toBe(30_000_000 - DESIGNS.shockwave.cost);

    const { head } = known.answers[`${path}/verify`];
    expect(await owls.api.get(`${path}/verify?head=${head}`)).toMatchObject({ ok: true });
    expect((await owls.api.get(`${path}/audit`)).discrepancies).toEqual([]);
  });
});

it("has version 3's migrations as they were released: a change of schema is a new migration", () => {
  expect(Object.keys(known.migrations).map(hashOfMigration)).toEqual(
    Object.values(known.migrations),
  );
});
