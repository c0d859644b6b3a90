import type { Api } from '../support/api';
import { newLeague, reportOf } from '../support/league';
import { useOwnServer } from '../support/own-server';
import { POSTS_TO_LOOPBACK, useReceiver } from '../support/receiver';
import { responseOf } from '../support/responses';
import { playWorkedExample } from '../support/worked-example';

const examplesOf = ({ example, examples }: any) =>
  examples ? Object.values<any>(examples).map(({ value }) => value) : [example];

const server = useOwnServer(POSTS_TO_LOOPBACK);
const receiver = useReceiver();

const DECLARED = [
  'anyone',
  'token',
  'admin',
  'reader',
  'self',
  'player',
  'organizer',
  'member',
  'invited',
  'stranger',
];

/** What each caller should get is said here, not read from what the routes declare. */
const NO_TOKEN_NEEDED = ['checkHealth', 'join', 'lookUpInvitation', 'askToSignIn', 'listSessions'];
const NO_LEAGUE_NEEDED = /^\/v1\/(me|addresses|sessions|table\/.*)$/;
const ADMIN_ONLY = /^\/v1\/(leagues(\/restore)?|backups.*)$/;
const ORGANIZERS_ONLY = /\/(backup(\/status)?|webhooks)$/;
const OWN_EYES_ONLY = /\/tokens$/;
const MEMBERS_ONLY = /\/(tokens|invitations|sign-in-requests)$/;
const OPEN_TO_ANY_PLAYER = ['foundCompany'];
/** A member's right to these depends on whom the body names, or on the rulebook. */
const JUDGED_LATER = ['invite', 'addDesign', 'proposeDeal', 'proposeMission', 'startScenario'];

interface Route {
  id: string;
  method: string;
  path: string;
  operation: any;
}

const routesOf = ({ paths }: any): Route[] =>
  Object.entries<any>(paths).flatMap(([path, methods]) =>
    Object.entries<any>(methods).map(([method, operation]) => ({
      id: operation.operationId,
      method: method.toUpperCase(),
      path,
      operation,
    })),
  );

/** A league with one of everything, and a well-formed request for any route in it. */
async function furnishedLeague(isPublic: boolean) {
  const { league, attacker, defender, mission } = await playWorkedExample(server, {
    public: isPublic,
  });
  const captive = defender.pilots[1];
  const offer = { kind: 'ransom', pilotId: captive, price: 1, proposedBy: attacker.id };
  const deal = await attacker.api.post(`${league.path}/deals`, offer);
  const memberIds = [attacker.ownerId, defender.ownerId];
  const scenario = await attacker.api.post(`${league.path}/scenarios`, {
    kind: 'rescue',
    memberIds,
  });
  const night = { playedOn: '2026-03-14', size: 'small', companyIds: [attacker.id, defender.id] };
  const round = await league.organizer.post(`${league.path}/rounds`, night);
  const webhook = { url: receiver.inbox().url, format: 'discord' };
  const ids: Record<string, string> = {
    webhooks: (await league.organizer.post(`${league.path}/webhooks`, webhook)).id,
    seasons: round.seasonId,
    rounds: round.id,
    leagues: league.id,
    members: attacker.ownerId,
    tokens: (await attacker.api.get('/me')).tokenId,
    invitations: (await league.organizer.post(`${league.path}/invitations`)).id,
    designs: await league.design('tank'),
    companies: attacker.id,
    units: attacker.units[0],
    pilots: captive,
    missions: mission.id,
    washups: mission.attacker.washupId,
    deals: deal.id,
    events: (await attacker.api.get(`${attacker.path}/undoable`)).event.id,
    scenarios: scenario.id,
    'sign-in-requests': (
      await server.anonymous.post('/sign-in-requests', {
        leagueId: league.id,
        name: (await attacker.api.get('/me')).name,
      })
    ).id,
  };
  // Only a report that awaits confirmation has a forecast.
  const pending = await league.sign(
    await league.company('Early', ['scout']),
    await league.company('Late', ['scout']),
  );
  await league.organizer.put(`/missions/${pending.id}/report`, { ...reportOf(), confirm: false });
  const sideOf = (companyId: string) => ({ companyId, employer: 'Davion' });
  const bodies: Record<string, object> = {
    'POST /v1/leagues/{id}/companies': { name: 'Newcomers' },
    'POST /v1/leagues/{id}/deals': offer,
    'POST /v1/leagues/{id}/rounds': night,
    'POST /v1/leagues/{id}/webhooks': webhook,
    'POST /v1/leagues/{id}/missions': {
      type: 'escort',
      size: 'small',
      attacker: sideOf(attacker.id),
      defender: sideOf(defender.id),
    },
    'POST /v1/leagues/{id}/scenarios': { kind: 'rescue', memberIds },
  };

  async function statusOf({ token }: Api, { method, path, operation }: Route, isSpoiled = false) {
    const url = new URL(
      server.url +
        path
          .replace('{id}/forecast', `${pending.id}/forecast`)
          .replace(/([\w-]+)\/\{id\}/, (_, things) => `${things}/${ids[things]}`)
          .replace('{name}', 'pay'),
    );
    for (const { name, schema, ...parameter } of operation.parameters) {
      if (parameter.in === 'query' && parameter.required) {
        url.searchParams.set(name, schema.enum?.[0] ?? 'Test League');
      }
    }
    if (isSpoiled) url.searchParams.set('nonsense', '1');
    const body =
      bodies[`${method} ${path}`] ??
      Object.values<any>(operation.requestBody?.content ?? {}).flatMap(examplesOf)[0];
    const headers = {
      'content-type': 'application/json',
      ...(token && { authorization: `Bearer ${token}` }),
    };
    const response = await fetch(url, {
      method,
      headers,
      body: isSpoiled && body ? '{' : JSON.stringify(body),
    });
    // Not read, as an event stream never ends.
    await response.body?.cancel();
    return response.ok ? 'allowed' : response.status;
  }
  return { league, attacker, ids, statusOf };
}

type Expected = (route: Route, reads: boolean) => 'allowed' | number;

const forMembers: Expected = ({ path }, reads) =>
  (reads && ![ADMIN_ONLY, ORGANIZERS_ONLY, OWN_EYES_ONLY].some((paths) => paths.test(path))) ||
  NO_LEAGUE_NEEDED.test(path)
    ? 'allowed'
    : 403;

describe.each([false, true])('every route, in a league whose public is %s', (isPublic) => {
  const isOnShow = ({ path }: Route, reads: boolean) =>
    isPublic &&
    reads &&
    path.includes('{id}') &&
    !ORGANIZERS_ONLY.test(path) &&
    !MEMBERS_ONLY.test(path);
  const callers: [string, (league: any) => Promise<Api>, Expected][] = [
    [
      'no token',
      async () => server.anonymous,
      (route, reads) => (isOnShow(route, reads) ? 'allowed' : 401),
    ],
    [
      "another league's organizer",
      async () => (await newLeague(server)).organizer,
      (route, reads) =>
        isOnShow(route, reads)
          ? 'allowed'
          : route.path.includes('{id}')
            ? 404
            : forMembers(route, reads),
    ],
    ['an auditor', async (league) => (await league.member('auditor')).api, forMembers],
    [
      'a player who is no party',
      async (league) => (await league.member('player')).api,
      (route, reads) =>
        OPEN_TO_ANY_PLAYER.includes(route.id) ? 'allowed' : forMembers(route, reads),
    ],
  ];

  it.each(callers)('against %s', async (_who, clientIn, expected) => {
    const { league, statusOf } = await furnishedLeague(isPublic);
    const api = await clientIn(league);
    const { length: eventsBefore } = await league.events();
    const routes = routesOf(api.contract.document).filter(
      ({ id }) => !NO_TOKEN_NEEDED.includes(id),
    );
    const got: Record<string, unknown> = {};
    for (const route of routes) got[route.id] = await statusOf(api, route);

    expect(got).toEqual(
      Object.fromEntries(
        routes.map((route) => [route.id, expected(route, route.method === 'GET')]),
      ),
    );
    const refused = routes.filter(
      ({ id }) => got[id] !== 'allowed' && !(got[id] === 403 && JUDGED_LATER.includes(id)),
    );
    const spoiled: Record<string, unknown> = {};
    for (const route of refused) spoiled[route.id] = await statusOf(api, route, true);
    // A caller with no right learns nothing from validation.
    expect({ ...got, ...spoiled }).toEqual(got);
    const written = (await league.events(`?after=${eventsBefore}`)).map(({ kind }) => kind);
    expect(written).toEqual(got.foundCompany === 'allowed' ? ['company_founded'] : []);
  });
});

describe.each(['read', 'roster'])('every route, against a token with the scope %s', (scope) => {
  const ROSTER_WRITES = [
    'buyUnit',
    'sellUnit',
    'repairUnit',
    'upgradeUnit',
    'renameUnit',
    'recruitPilot',
    'trainPilot',
    'renamePilot',
    'assignSeats',
    'placeOrders',
    'quoteBasket',
    'renameCompany',
  ];
  const isRead = ({ method, path }: Route) =>
    /^\/v1\/(me|table\/.*)$/.test(path) ||
    (method === 'GET' &&
      path.includes('{id}') &&
      !ORGANIZERS_ONLY.test(path) &&
      !MEMBERS_ONLY.test(path));

  it.each([
    ['a player, for their own company', 'player', true],
    ['an organizer, for their own company', 'organizer', true],
    ["an organizer, for another's company", 'organizer', false],
  ])('of %s', async (_who, role, isOwner) => {
    const { league, attacker, ids, statusOf } = await furnishedLeague(false);
    ids.pilots = attacker.pilots[0];
    const { id, api } = isOwner
      ? { id: attacker.ownerId, api: attacker.api }
      : await league.member();
    await league.organizer.patch(`/members/${id}`, { role });
    const tool = api.as(
      (await api.post(`/members/${id}/tokens`, { device: 'A tool', scope })).token,
    );
    const routes = routesOf(api.contract.document).filter(
      (each) => !NO_TOKEN_NEEDED.includes(each.id),
    );
    const mayWrite = (route: Route) =>
      isOwner && scope === 'roster' && ROSTER_WRITES.includes(route.id);

    const got: Record<string, unknown> = {};
    for (const route of routes) {
      const status = await statusOf(tool, route);
      // The document's examples name made-up ids, so the rules may refuse what the guard lets in.
      got[route.id] = mayWrite(route) && (status === 409 || status === 422) ? 'allowed' : status;
    }
    expect(got).toEqual(
      Object.fromEntries(
        routes.map((route) => [route.id, isRead(route) || mayWrite(route) ? 'allowed' : 403]),
      ),
    );
  });
});

it("keeps the host's routes from a league's own organizer", async () => {
  const { league, statusOf } = await furnishedLeague(false);
  const routes = routesOf(server.admin.contract.document).filter(
    ({ id, path }) => ADMIN_ONLY.test(path) || id === 'deleteLeague',
  );
  const got: Record<string, unknown> = {};
  for (const route of routes) got[route.id] = await statusOf(league.organizer, route);
  expect(got).toEqual({
    createLeague: 403,
    listLeagues: 403,
    restoreLeague: 403,
    deleteLeague: 403,
    listBackups: 403,
    getServerBackups: 403,
    goBack: 403,
  });
});

describe('every operation in the document', () => {
  const failing = (holds: (operation: any, route: Route) => unknown) =>
    routesOf(server.admin.contract.document)
      .filter((route) => !holds(route.operation, route))
      .map(({ method, path }) => `${method} ${path}`);

  it('declares its permission', () => {
    expect(failing((operation) => DECLARED.includes(operation['x-access']))).toEqual([]);
  });

  it('has an id of its own, a summary and its problem responses', () => {
    const ids = routesOf(server.admin.contract.document).map(({ id }) => id);
    expect(new Set(ids).size).toBe(ids.length);
    expect(
      failing(
        ({ operationId, summary, responses }) =>
          operationId &&
          summary &&
          responseOf(server.admin.contract.document, { responses }, 503)?.['x-codes'],
      ),
    ).toEqual([]);
  });

  it('shares its problem responses, each once', () => {
    expect(
      failing(({ responses }) =>
        Object.entries<any>(responses).every(([status, { $ref }]) => Number(status) < 400 || $ref),
      ),
    ).toEqual([]);
    const shared = Object.values(server.admin.contract.document.components.responses);
    expect(new Set(shared.map((each) => JSON.stringify(each))).size).toBe(shared.length);
  });

  it('is served with an ETag', async () => {
    const tag = (await fetch(`${server.url}/openapi.json`)).headers.get('etag')!;
    const again = await fetch(`${server.url}/openapi.json`, { headers: { 'if-none-match': tag } });
    expect([again.status, await again.text()]).toEqual([304, '']);
  });

  it('has examples of its request and its answer that fit their schemas', () => {
    const { contract } = server.admin;
    const fits = (place: string[], holder: any) =>
      Object.entries<any>(holder.content).every(([type, media]) =>
        examplesOf(media).every(
          (example) =>
            example !== undefined &&
            contract.faultsAt([...place, 'content', type, 'schema'], example) === null,
        ),
      );
    expect(
      failing(({ requestBody, responses }, { method, path }) => {
        const place = ['paths', path, method.toLowerCase()];
        const status = responses[201] ? '201' : '200';
        return (
          fits([...place, 'responses', status], responses[status]) &&
          (!requestBody || fits([...place, 'requestBody'], requestBody))
        );
      }),
    ).toEqual([]);
  });
});
