import { Turns } from './turns';

const newTurns = (waitSeconds = 60) =>
  new Turns({ atOnce: 1, mostWaiting: 2, waitSeconds, what: 'the writes' });

it('serves a key in order, whether work fails or not, and holds up no other key', async () => {
  const turns = newTurns();
  const done: string[] = [];
  const release = await turns.take('a');
  const waiting = [
    turns.during('a', undefined, async () => Promise.reject(new Error(`${done.push('second')}`))),
    turns.during('a', undefined, async () => done.push('third')),
  ];
  await turns.during('b', undefined, async () => done.push('other'));
  release();
  await Promise.allSettled(waiting);
  expect(done).toEqual(['other', 'second', 'third']);
});

it('refuses at once when the line is full, and frees the place of one who leaves', async () => {
  const turns = newTurns();
  const leaving = new AbortController();
  const release = await turns.take('a');
  const [left, stayed] = [turns.take('a', leaving.signal), turns.take('a')];
  await expect(turns.take('a')).rejects.toThrow('2 of the writes are waiting already');

  leaving.abort(new Error('gone'));
  await expect(left).rejects.toThrow('gone');
  const last = turns.take('a');
  release();
  (await stayed)();
  (await last)();
});

it('gives up a wait that lasts too long', async () => {
  const turns = newTurns(0.01);
  await turns.take('a');
  await expect(turns.take('a')).rejects.toMatchObject({ code: 'database_unavailable' });
});
