import { useServer } from '../support/server';
import { barrage } from './barrage';

const server = useServer();

it('answers generated inputs to every operation as its document says, and never with 5xx', async () => {
  const { faults, statuses, unreached } = await barrage(server, 500);
  expect(faults).toEqual([]);
  expect(unreached).toEqual([]);
  expect(statuses).toEqual(expect.arrayContaining([200, 201, 400, 403, 404, 409, 422]));
});
