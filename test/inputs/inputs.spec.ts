import { useOwnServer } from '../support/own-server';
import { POSTS_TO_LOOPBACK, useReceiver } from '../support/receiver';
import { barrage } from './barrage';

const server = useOwnServer(POSTS_TO_LOOPBACK);
const receiver = useReceiver();

it('answers generated inputs to every operation as its document says, and never with 5xx', async () => {
  const { faults, statuses, unreached } = await barrage(server, receiver.inbox().url, 500);
  expect(faults).toEqual([]);
  expect(unreached).toEqual([]);
  expect(statuses).toEqual(expect.arrayContaining([200, 201, 400, 403, 404, 409, 422]));
});
