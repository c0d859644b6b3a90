import { pagedList } from './paging';

const letters = ['a', 'b', 'c'];

it('pages a list from its end', () => {
  const first = pagedList(letters, { order: 'desc', limit: 2 });
  const rest = pagedList(letters, { order: 'desc', cursor: first.nextCursor! });
  expect([first.items, rest]).toEqual([['c', 'b'], { items: ['a'], nextCursor: null }]);
});

it('refuses a cursor from the other order', () => {
  const cursor = pagedList(letters, { limit: 1 }).nextCursor!;
  expect(() => pagedList(letters, { order: 'desc', cursor })).toThrow(
    'not one that this list gave',
  );
});

it('gives an item that is larger than a page a page of its own', () => {
  const items = ['x'.repeat(2e6), 'y'];
  const first = pagedList(items, {});
  expect([first.items.length, pagedList(items, { cursor: first.nextCursor! }).items]).toEqual([
    1,
    ['y'],
  ]);
});
