import { once } from 'node:events';
import { request } from 'node:http';
import { Api } from '../support/api';
import { expectRefusal } from '../support/expect';
import { newLeague } from '../support/league';
import { useServer } from '../support/server';
import { reportWorkedExample } from '../support/worked-example';

const server = useServer();

/** Sends all of a request but its last byte, which goes once `meanwhile` has run. */
async function holdingBack(
  { token }: Api,
  method: string,
  path: string,
  body: object,
  meanwhile: () => Promise<unknown>,
) {
  const text = JSON.stringify(body);
  const headers = {
    authorization: `Bearer ${token}`,
    'content-type': 'application/json',
    'content-length': text.length,
    expect: '100-continue',
  };
  const sending = request(`${server.url}/v1${path}`, { method, headers });
  const answered = once(sending, 'response');
  await once(sending, 'continue');
  sending.write(text.slice(0, -1));
  // Answered after the held request's token has been looked up, since it was sent later.
  await server.admin.get('/leagues');
  await meanwhile();
  sending.end(text.slice(-1));
  const [response] = await answered;
  return response.resume().statusCode;
}

describe('rights are judged under the lock', () => {
  it('refuses a token that was revoked while its request arrived', async () => {
    const league = await newLeague(server);
    const { id, api } = await league.member('organizer');
    const revoke = () => league.organizer.delete(`/members/${id}/token`);
    const wanted = { name: 'Back door', role: 'organizer' };
    expect(await holdingBack(api, 'POST', `${league.path}/members`, wanted, revoke)).toBe(401);
    expect(await league.organizer.all(`${league.path}/members`)).toHaveLength(2);
  });

  it('refuses an organizer who was demoted while their request arrived', async () => {
    const league = await newLeague(server);
    const { id, api } = await league.member('organizer');
    const demote = () => league.organizer.patch(`/members/${id}`, { role: 'player' });
    expect(await holdingBack(api, 'PATCH', `/members/${id}`, { role: 'organizer' }, demote)).toBe(
      403,
    );
    expect((await api.get('/me')).role).toBe('player');
  });

  it('lets a request through though the league moved on meanwhile', async () => {
    const league = await newLeague(server);
    const { id, api } = await league.member();
    expect(
      await holdingBack(api, 'PATCH', `/members/${id}`, { name: 'Sam' }, () => league.member()),
    ).toBe(200);
  });
});

it('takes an organizer to reopen a wash-up whose rulebook has been replaced', async () => {
  const { league, attacker } = await reportWorkedExample(server);
  const { receipt } = await attacker.settle();
  await league.changeRules({ market: { bannedTypes: ['vehicle'] } });
  await expectRefusal(attacker.api.post(`/events/${receipt.eventId}/undo`), 403, 'forbidden');
  expect(
    (await league.organizer.post(`/events/${receipt.eventId}/undo`)).openWashupId,
  ).not.toBeNull();
});
