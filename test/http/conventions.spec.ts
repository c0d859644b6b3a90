import { createHash, randomUUID } from 'node:crypto';
import { Api } from '../support/api';
import { DESIGNS } from '../support/designs';
import { expectRefusal } from '../support/expect';
import { newLeague } from '../support/league';
import { useOwnServer } from '../support/own-server';
import { playWorkedExample } from '../support/worked-example';

const server = useOwnServer();
const JSON_TYPE = { 'content-type': 'application/json' };

async function buyer() {
  const league = await newLeague(server);
  const company = await league.company('Buyers');
  const purchase = { designId: await league.design('sentry') };
  const buy = (headers = {}, query = '', body: object = purchase) =>
    company.api.send('POST', `${company.path}/units${query}`, body, headers);
  return { league, company, purchase, buy };
}

describe('problems', () => {
  it('list every fault in a body, unknown fields included', async () => {
    const league = await newLeague(server);
    const id = randomUUID();
    const proposal = {
      type: 'picnic',
      size: 'small',
      colour: 1,
      maxTons: 1.0001,
      attacker: { companyId: 'x', employer: ' ', pay: -1, unitIds: [id, id] },
    };
    const problem = await expectRefusal(
      league.organizer.post(`${league.path}/missions`, proposal),
      400,
      'invalid_request',
    );
    expect(problem.errors.map(({ pointer }: any) => pointer).sort()).toEqual([
      '/attacker/companyId',
      '/attacker/employer',
      '/attacker/pay',
      '/attacker/unitIds/1',
      '/colour',
      '/defender',
      '/maxTons',
      '/type',
    ]);
    const paged = league.organizer.post(`${league.path}/missions?page=2`, proposal);
    expect((await expectRefusal(paged, 400, 'invalid_request')).errors).toMatchObject([
      { pointer: '/page' },
    ]);
  });

  it('give the figures', async () => {
    const { league, company, buy } = await buyer();
    await league.organizer.post(`${company.path}/adjustments`, {
      reason: 'Fine',
      cbills: -27_000_000,
    });
    const { status, headers, body } = await buy();
    expect([status, headers.get('content-type')]).toEqual([
      422,
      'application/problem+json; charset=utf-8',
    ]);
    expect(body.detail).toBe(
      'The Sentry SNT-04 costs 3,231,527; the treasury of Buyers holds 3,000,000',
    );
  });

  it('are judged in the order 413, 415, 401, 404, 403, 400, 409, 422', async () => {
    const { league, company, purchase } = await buyer();
    const [stranger, rival] = [(await newLeague(server)).organizer, (await league.member()).api];
    const statusOf = async (api: Api, body: string, headers = JSON_TYPE) =>
      (await api.send('POST', `${company.path}/units`, body, headers)).status;
    const text = { 'content-type': 'text/plain' };
    const unknown = JSON.stringify({ designId: randomUUID() });
    const taken = JSON.stringify({ designId: randomUUID(), id: company.pilots[0] });
    expect([
      await statusOf(server.anonymous, 'x'.repeat(1024 * 1024 + 1), text),
      await statusOf(server.anonymous, '{', text),
      await statusOf(server.anonymous, '{'),
      await statusOf(stranger, '{'),
      await statusOf(rival, '{'),
      await statusOf(company.api, '{}'),
      await statusOf(company.api, taken),
      await statusOf(company.api, unknown),
      await statusOf(company.api, JSON.stringify(purchase)),
    ]).toEqual([413, 415, 401, 404, 403, 400, 409, 422, 201]);
  });

  it('answer a route that does not exist', async () => {
    await expectRefusal(server.admin.get('/nothing'), 404, 'not_found');
  });
});

describe('money', () => {
  it('is taken as an integer or a string of digits, up to 10^12', async () => {
    const league = await newLeague(server);
    const add = (cost: unknown) =>
      league.organizer.post(`${league.path}/designs`, {
        ...DESIGNS.sentry,
        model: String(cost),
        cost,
      });
    expect((await add('1000000000000')).cost).toBe(1e12);
    for (const cost of [1e12 + 1, 1.5, '1,000', '1e3', 0, true]) {
      await expectRefusal(add(cost), 400, 'invalid_request');
    }
  });

  it('never takes a treasury past 10^15', async () => {
    const { league, company } = await buyer();
    await server.database.query('UPDATE companies SET treasury = 999999999999999 WHERE id = $1', [
      company.id,
    ]);
    const grant = (cbills: number) =>
      league.organizer.post(`${company.path}/adjustments`, { reason: 'Prize', cbills });
    await expectRefusal(grant(2), 422, 'balance_limit');
    expect((await grant(1)).treasury).toBe(1e15);
  });
});

describe('an idempotency key', () => {
  it('replays the first success, however many clients send it at once', async () => {
    const { company, buy } = await buyer();
    const replies = await Promise.all(
      Array.from({ length: 12 }, () => buy({ 'idempotency-key': 'k' })),
    );
    expect(replies.map(({ status }) => status)).toEqual(Array(12).fill(201));
    expect(new Set(replies.map(({ bytes }) => bytes.toString())).size).toBe(1);
    expect(
      replies.filter(({ headers }) => headers.get('idempotency-replayed') === 'true'),
    ).toHaveLength(11);
    expect(await company.treasury()).toBe(30_000_000 - 3_231_527);
  });

  it("is refused for another request, and is its member's alone", async () => {
    const { league, company, purchase, buy } = await buyer();
    const key = { 'idempotency-key': 'k' };
    await buy(key, '', { name: 'One', ...purchase });
    expect(
      (await buy(key, '', { ...purchase, name: 'One' })).headers.get('idempotency-replayed'),
    ).toBe('true');
    expect((await buy(key)).body.code).toBe('idempotency_key_reused');
    await league.organizer.post(`${company.path}/units`, purchase, key);
    expect((await company.roster()).units).toHaveLength(2);
  });

  it('replays a success that the rules would refuse a second time', async () => {
    const { company, buy } = await buyer();
    const path = `/units/${(await buy()).body.id}/sell`;
    const sold = await company.api.post(path, {}, { 'idempotency-key': 'k' });
    expect(await company.api.post(path, {}, { 'idempotency-key': 'k' })).toEqual(sold);
    await expectRefusal(company.api.post(path), 422, 'not_on_roster');
  });

  it('serves one of the leagues in which the admin sends it at once', async () => {
    const leagues = await Promise.all([1, 2, 3, 4].map(() => newLeague(server)));
    const [key, member] = [{ 'idempotency-key': randomUUID() }, { name: 'Sam', role: 'organizer' }];
    const replies = await Promise.all(
      leagues.map(({ path }) => server.admin.send('POST', `${path}/members`, member, key)),
    );
    expect(replies.map(({ status }) => status).sort()).toEqual([201, 422, 422, 422]);
    const members = await Promise.all(
      leagues.map(({ path }) => server.admin.all(`${path}/members`)),
    );
    expect(members.flat().filter(({ name }) => name === 'Sam')).toHaveLength(1);
  });

  it('is not used up by a refusal or a dry run', async () => {
    const { buy } = await buyer();
    const key = { 'idempotency-key': 'k' };
    expect((await buy(key, '', { designId: randomUUID() })).status).toBe(422);
    expect((await buy(key, '?dryRun=true')).status).toBe(200);
    const { status, headers } = await buy(key);
    expect([status, headers.get('idempotency-replayed')]).toEqual([201, null]);
  });

  it('replays a token as null, and no token is stored anywhere', async () => {
    const key = { 'idempotency-key': randomUUID() };
    const create = () =>
      server.admin.post('/leagues', { name: 'Once', organizerName: 'Alex' }, key);
    const first = await create();
    expect(await create()).toEqual({ ...first, organizer: { ...first.organizer, token: null } });
    for (const { tableName } of await server.database.tables()) {
      const sql = `SELECT count(*)::int AS rows FROM ${tableName} t WHERE strpos(t::text, $1) > 0`;
      expect(await server.database.query(sql, [first.organizer.token])).toEqual([{ rows: 0 }]);
    }
  });
});

it('a dry run gives the same answer with status 200, and stores nothing', async () => {
  const { league, company, purchase, buy } = await buyer();
  const [roster, events] = [await company.roster(), await league.events()];
  const body = { ...purchase, id: randomUUID() };
  const dry = await buy({}, '?dryRun=true', body);
  expect([dry.status, await company.roster(), await league.events()]).toEqual([
    200,
    roster,
    events,
  ]);
  const { receipt, ...unit } = (await buy({}, '?dryRun=false', body)).body;
  expect(dry.body).toMatchObject({
    ...unit,
    receipt: { companies: [{ treasury: receipt.companies[0].treasury }] },
  });
  expect((await buy({}, '?dryRun=yes')).status).toBe(400);
});

describe('the ledger', () => {
  it('is one gapless chain of SHA-256 over canonical JSON, whose head the receipt gives', async () => {
    const { attacker } = await playWorkedExample(server);
    const { receipt } = await attacker.api.post(`${attacker.path}/pilots`, {
      name: 'Zoë "Z" \\ 🦅',
    });
    const ledger = await attacker.ledger();
    let head = '0'.repeat(64);
    for (const [index, { hash, ...entry }] of ledger.entries()) {
      expect(entry).toMatchObject({ seq: index + 1, prevHash: head, hashVersion: 1 });
      head = createHash('sha256')
        .update(JSON.stringify(entry, Object.keys(entry).sort()))
        .digest('hex');
      expect(hash).toBe(head);
    }
    expect(receipt.companies).toMatchObject([
      { companyId: attacker.id, ledgerHead: head, entries: [ledger.at(-1)] },
    ]);
    expect(ledger.at(-1)).toMatchObject({
      stage: null,
      missionId: null,
      actorId: attacker.ownerId,
      eventId: receipt.eventId,
    });
  });

  it('is filtered, with both ends of a period inclusive', async () => {
    const { attacker, mission } = await playWorkedExample(server);
    const ledger = await attacker.ledger();
    const [first, last] = [ledger[0].recordedAt, ledger.at(-1).recordedAt];
    const counted = async (query: string) => (await attacker.ledger(`?${query}`)).length;
    expect(await counted('asset=faction_points')).toBe(2);
    expect(await counted('category=salary')).toBe(4);
    expect(await counted(`unitId=${attacker.units[2]}`)).toBe(5);
    expect(await counted(`missionId=${mission.id}`)).toBe(ledger.length - 5);
    expect(await counted(`from=${first}&to=${first}`)).toBe(1);
    expect(await counted(`from=${first.slice(0, 10)}&to=${last.slice(0, 10)}`)).toBe(ledger.length);
    expect(await counted('to=2001-01-01')).toBe(0);
    await expectRefusal(attacker.ledger('?from=2026-02-30'), 400, 'invalid_request');
  });
});

it('a list comes in pages of 50, or of up to 500 on request', async () => {
  const league = await newLeague(server, {
    rules: {
      founding: {
        crews: [
          { count: 1, gunnery: 4, piloting: 4, commander: true },
          { count: 59, gunnery: 5, piloting: 6, commander: false },
        ],
      },
    },
  });
  const company = await league.company('Crowd');
  const first = await company.api.get(`${company.path}/pilots`);
  const second = await company.api.get(
    `${company.path}/pilots?limit=10&cursor=${first.nextCursor}`,
  );
  expect([first.items.length, second.nextCursor]).toEqual([50, null]);
  expect([...first.items, ...second.items].map(({ id }) => id)).toEqual(company.pilots);
  for (const query of ['limit=0', 'limit=501', 'cursor=nonsense']) {
    await expectRefusal(company.api.get(`${company.path}/pilots?${query}`), 400, 'invalid_request');
  }
});

it('every write is an event, in commit order', async () => {
  const { league, company, buy } = await buyer();
  const { receipt } = (await buy()).body;
  const events = await league.events();
  expect(events.map(({ seq, kind }) => `${seq} ${kind}`)).toEqual([
    '1 league_created',
    '2 member_added',
    '3 company_founded',
    '4 design_added',
    '5 unit_bought',
  ]);
  expect(await league.events('?after=4')).toMatchObject([
    {
      id: receipt.eventId,
      actorId: company.ownerId,
      companyIds: [company.id],
      summary: 'Buyers bought Sentry SNT-04',
      conflictOfInterest: false,
    },
  ]);
});

describe('for browsers', () => {
  const tagOf = async (company: { api: Api; path: string }) =>
    (await company.api.send('GET', `${company.path}/roster`)).headers.get('etag')!;

  it('a roster has a strong ETag, and is 304 until it changes', async () => {
    const { league, attacker, defender } = await playWorkedExample(server);
    const changes = [
      () => attacker.api.patch(`/units/${attacker.units[0]}`, { name: 'Renamed' }),
      () => league.changeRules({ market: { salePercent: 70 } }),
      () => defender.api.patch(`/pilots/${defender.pilots[1]}`, { name: 'A captive, renamed' }),
    ];
    for (const change of changes) {
      const tag = await tagOf(attacker);
      const read = () =>
        attacker.api.send('GET', `${attacker.path}/roster`, undefined, { 'if-none-match': tag });
      expect(tag).toMatch(/^"/);
      expect(await read()).toMatchObject({ status: 304, body: '' });
      await change();
      expect((await read()).status).toBe(200);
    }
  });

  it('of two phones with one roster, only the first may act', async () => {
    const { company, buy } = await buyer();
    const seen = { 'if-match': await tagOf(company) };
    const replies = await Promise.all([buy(seen), buy(seen)]);
    expect(replies.map(({ status }) => status).sort()).toEqual([201, 412]);
    const { rosterEtag } = replies.find(({ status }) => status === 201)!.body.receipt.companies[0];
    expect(rosterEtag).toBe(await tagOf(company));
    expect((await buy({ 'if-match': rosterEtag })).status).toBe(201);
  });

  it('any origin may call, and read the headers that matter', async () => {
    const origin = 'https://roster.example';
    const asked = {
      origin,
      'access-control-request-method': 'PATCH',
      'access-control-request-headers': 'authorization,if-match',
    };
    const preflight = await fetch(`${server.url}/v1/me`, { method: 'OPTIONS', headers: asked });
    expect(preflight.headers.get('access-control-allow-headers')).toBe('authorization,if-match');
    const { headers } = await server.anonymous.send('GET', '/me', undefined, { origin });
    expect(headers.get('access-control-allow-origin')).toBe('*');
    expect(headers.get('access-control-expose-headers')).toMatch(
      /ETag.*Idempotency-Replayed.*Retry-After.*X-Request-Id/,
    );
    expect(headers.get('x-request-id')).toMatch(/^[\da-f-]{36}$/);
  });
});
