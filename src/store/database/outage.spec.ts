import { QueryRunnerProviderAlreadyReleasedError } from 'typeorm';
import { isOutage } from './outage';

const failure = (code: string | undefined, message: string) =>
  Object.assign(new Error(message), { code });

it.each([
  failure('57P01', 'terminating connection due to administrator command'),
  failure('53100', 'could not extend file "base/5/16400": No space left on device'),
  failure('XX000', 'could not write blocks 3..3 in file "base/5/16400": File too large'),
  failure('42501', 'could not open file "base/5/16400": Read-only file system'),
  failure('25006', 'cannot execute INSERT in a read-only transaction'),
  failure('55000', 'database "paymaster" is not currently accepting connections'),
  failure('55P03', 'canceling statement due to lock timeout'),
  failure('57014', 'canceling statement due to statement timeout'),
  failure('25P03', 'terminating connection due to idle-in-transaction timeout'),
  failure('ECONNREFUSED', 'connect ECONNREFUSED 127.0.0.1:5432'),
  failure(undefined, 'Connection terminated unexpectedly'),
  failure(undefined, 'Client has encountered a connection error and is not queryable'),
  new QueryRunnerProviderAlreadyReleasedError(),
])('takes for an outage: $message', (error) => {
  expect(isOutage(error)).toBe(true);
});

it.each([
  failure('23505', 'duplicate key value violates unique constraint "entries_pkey"'),
  failure('55000', 'cannot update view "standings"'),
  failure('22P02', 'invalid input syntax for type uuid: "Connection terminated"'),
  new TypeError('Cannot read properties of undefined'),
])('takes for a bug: $message', (error) => {
  expect(isOutage(error)).toBe(false);
});
