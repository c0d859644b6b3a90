import { expectRefusal } from '../support/expect';
import { newLeague, TestLeague } from '../support/league';
import { type OwnServer, startOwnServer } from '../support/own-server';
import { hanging, POSTS_TO_LOOPBACK, useReceiver } from '../support/receiver';
import { newStorage, type Storage } from '../support/storage';
import { until } from '../support/until';
import { hook, seqsOf } from './hook';

let storage: Storage;
let server: OwnServer;
beforeAll(async () => {
  storage = await newStorage();
  server = await startOwnServer(storage, POSTS_TO_LOOPBACK);
});
afterAll(() => server.close().finally(storage.drop));
const receiver = useReceiver();

/** Gives the league as the new server has it. */
async function restart(policy: string, { id, organizerId, organizer }: TestLeague) {
  await server.close();
  server = await startOwnServer(storage, { PAYMASTER_WEBHOOKS: policy });
  return new TestLeague(id, organizerId, server.anonymous.as(organizer.token));
}

const webhooksOf = ({ organizer, path }: TestLeague) => organizer.all(`${path}/webhooks`);

it('stops without waiting for a receiver, sends nothing while off, and then goes on', async () => {
  let league = await newLeague(server);
  const { path, inbox } = await hook(league, receiver.inbox());
  inbox.next = [hanging];
  await league.member('player', 'Ann');
  await inbox.hasReceived(1);

  league = await restart('off', league);
  await league.member('player', 'Bo');
  expect(await server.database.query('SELECT leased_until, last_failure FROM webhooks')).toEqual([
    { leased_until: null, last_failure: null },
  ]);
  expect(await webhooksOf(league)).toMatchObject([{ offReason: 'server_off' }]);
  for (const [route, body] of [
    [`${league.path}/webhooks`, { url: inbox.url, format: 'standard' }],
    [`${path}/test`, {}],
    [`${path}/resume`, {}],
  ] as const) {
    const refused = league.organizer.post(route, body);
    expect((await expectRefusal(refused, 422, 'address_not_allowed')).detail).toMatch(
      /turned .* off/,
    );
  }
  expect(inbox.received).toHaveLength(1);

  await restart('any', league);
  await inbox.hasAccepted(2);
  expect(seqsOf(inbox.received)).toEqual([3, 3, 4]);
});

it('by default refuses a loopback address, both when it is given and when connecting', async () => {
  let league = await newLeague(server);
  const { url } = receiver.inbox();
  const secure = url.replace('http:', 'https:');
  const addresses = [url, secure, secure.replace('127.0.0.1', 'localhost')];
  const add = (url: string) =>
    league.organizer.post(`${league.path}/webhooks`, {
      url,
      format: 'standard',
      kinds: ['member_added'],
    });
  for (const address of addresses) await add(address);

  league = await restart('', league);
  const { connections } = receiver;
  for (const address of addresses) await expectRefusal(add(address), 422, 'address_not_allowed');
  await league.member();
  const failures = async () => (await webhooksOf(league)).map(({ lastFailure }) => lastFailure);
  await until('three failures', async () => !(await failures()).includes(null));
  expect(await failures()).toEqual(
    addresses.map(() => 'This server posts only to public addresses, by HTTPS'),
  );
  expect(receiver.connections).toBe(connections);
});
