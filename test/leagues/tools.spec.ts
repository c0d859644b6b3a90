import { expectRefusal } from '../support/expect';
import { newLeague, type TestLeague } from '../support/league';
import type { Api } from '../support/api';
import { useServer } from '../support/server';

const server = useServer();

const route = (memberId: string) => `/members/${memberId}/tokens`;

async function connect(api: Api, scope: string) {
  const made = await api.post(route((await api.get('/me')).id), {
    device: 'Roster builder',
    scope,
  });
  return { ...made, api: api.as(made.token) };
}

describe("a tool's token", () => {
  let league: TestLeague;
  beforeAll(async () => {
    league = await newLeague(server);
  });

  it('is shown once, is listed with the devices, and ends when it is signed out', async () => {
    const { id, api } = await league.member();
    const send = () =>
      api.post(route(id), { device: 'A bot', scope: 'read' }, { 'idempotency-key': 'bot' });
    const [made, replay] = [await send(), await send()];
    expect([made, replay.token]).toMatchObject([
      { scope: 'read', token: expect.stringMatching(/^pm_/) },
      null,
    ]);
    expect(await api.all(route(id))).toMatchObject([
      { scope: null },
      { id: made.id, device: 'A bot', scope: 'read' },
    ]);
    const tool = api.as(made.token);
    expect(await tool.get('/me')).toMatchObject({ id, scope: 'read', tokenId: made.id });
    await api.delete(`/tokens/${made.id}`);
    await expectRefusal(tool.get('/me'), 401, 'unauthenticated');
  });

  it('is named in the events that it causes, and undoes only those', async () => {
    const company = await league.company('Iron Magpies', ['scout']);
    const { api: tool } = await connect(company.api, 'roster');
    const { receipt } = await tool.post(`/units/${company.units[0]}/sell`);
    const [bought, sold] = (await league.events(`?companyId=${company.id}`)).slice(-2);
    expect([bought.toolName, sold.toolName]).toEqual([null, 'Roster builder']);
    await tool.post(`/events/${receipt.eventId}/undo`);
    await expectRefusal(tool.post(`/events/${bought.id}/undo`), 403, 'forbidden');
  });

  it("is made only for one's own member, twenty at most", async () => {
    const { id, api } = await league.member();
    await expectRefusal(
      league.organizer.post(route(id), { device: 'A spy', scope: 'roster' }),
      403,
      'forbidden',
    );
    for (let count = 0; count < 20; count += 1) await connect(api, 'read');
    await expectRefusal(connect(api, 'read'), 409, 'too_many_tools');
  });

  it('gives an auditor no more than the role has', async () => {
    const company = await league.company('Audited');
    const { api: tool } = await connect(company.api, 'roster');
    await league.organizer.patch(`/members/${company.ownerId}`, { role: 'auditor' });
    await expectRefusal(tool.patch(company.path, { name: 'Renamed' }), 403, 'forbidden');
  });

  it('signs no browser in', async () => {
    const { token } = await connect((await league.member()).api, 'roster');
    const body = new URLSearchParams({ token });
    const { status, headers } = await fetch(`${server.url}/sign-in`, {
      method: 'POST',
      body,
      redirect: 'manual',
    });
    expect([status, headers.get('set-cookie')]).toEqual([403, null]);
  });

  it('ends with the lost phone that connected it, and with the last device', async () => {
    const { id, api: phone } = await league.member();
    const { code } = await phone.post(`${league.path}/invitations`, { memberId: id });
    const laptop = phone.as((await server.anonymous.post('/join', { code })).token);
    const [ofPhone, ofLaptop] = [await connect(phone, 'roster'), await connect(laptop, 'read')];
    await laptop.delete(`/tokens/${(await phone.get('/me')).tokenId}`);
    await expectRefusal(ofPhone.api.get('/me'), 401, 'unauthenticated');
    expect(await ofLaptop.api.get('/me')).toMatchObject({ id });
    await laptop.delete(`/tokens/${(await laptop.get('/me')).tokenId}`);
    await expectRefusal(ofLaptop.api.get('/me'), 401, 'unauthenticated');
  });

  it('ends when its member is shut out', async () => {
    const { id, api } = await league.member();
    const { api: tool } = await connect(api, 'read');
    await league.organizer.delete(`/members/${id}/token`);
    await expectRefusal(tool.get(league.path), 401, 'unauthenticated');
  });
});

it('counts no tool as a way in for the last organizer', async () => {
  const { organizer } = await newLeague(server);
  const { id } = await connect(organizer, 'roster');
  const { tokenId } = await organizer.get('/me');
  await expectRefusal(organizer.delete(`/tokens/${tokenId}`), 409, 'last_organizer');
  expect(await organizer.delete(`/tokens/${id}`)).toMatchObject({ revokedAt: expect.any(String) });
});

it("keeps a tool's scope through a backup", async () => {
  const league = await newLeague(server);
  const { api: tool } = await connect(league.organizer, 'read');
  const { bytes } = await server.admin.send('GET', `${league.path}/backup`);
  await server.admin.delete(`${league.path}?name=Test League`);
  await server.admin.post('/leagues/restore', bytes);
  expect(await tool.get('/me')).toMatchObject({ role: 'player', scope: 'read' });
  expect((await tool.get(`${league.path}/verify`)).findings).toEqual([]);
});
