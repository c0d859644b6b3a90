import { DISCORD } from '../formats/discord.rules';
import { STANDARD } from '../formats/standard.rules';
import { failed, outcomeOf, scheduleAfter } from './outcome.rules';

const NOW = Date.UTC(2026, 2, 14, 19, 30);
const outcome = (status: number, headers = {}, format = STANDARD) =>
  outcomeOf({ status, headers }, format, NOW);

it('takes only a 2xx for a delivery', () => {
  const statuses = [200, 204, 299, 301, 400, 429, 500];
  expect(statuses.filter((status) => outcome(status).failure === null)).toEqual([200, 204, 299]);
});

it.each([
  [401, null, 'deleted_in_discord'],
  [404, null, 'deleted_in_discord'],
  [410, 'gone', null],
  [500, null, null],
])('after a %d, a program is %s and Discord is %s', (status, standard, discord) => {
  const faults = [STANDARD, DISCORD].map(
    (each) => scheduleAfter(0, outcome(status, {}, each)).fault,
  );
  expect(faults).toEqual([standard, discord]);
});

it.each([
  [{ 'retry-after': '65' }, 65],
  [{ 'retry-after': 'Sat, 14 Mar 2026 19:32:00 GMT' }, 120],
  [{ 'retry-after': 'Sat, 14 Mar 2026 19:00:00 GMT' }, 0],
  [{ 'retry-after': '9'.repeat(30) }, 86_400],
  [{ 'retry-after': '-5' }, 0],
  [{ 'retry-after': 'soon' }, 0],
  [{ 'x-ratelimit-remaining': '0', 'x-ratelimit-reset-after': '1.5' }, 1.5],
  [{ 'x-ratelimit-remaining': '4', 'x-ratelimit-reset-after': '1.5' }, 0],
])('reads the pause in %j', (headers, seconds) => {
  expect(outcome(429, headers).askedSeconds).toBe(seconds);
});

it('doubles the wait up to an hour, and gives up after about three days', () => {
  const waits: number[] = [];
  for (let next = scheduleAfter(0, failed('No')); !next.fault;) {
    waits.push(next.waitSeconds);
    next = scheduleAfter(next.failures, failed('No'));
  }
  expect(waits.slice(0, 4)).toEqual([1, 2, 4, 8]);
  expect(Math.max(...waits)).toBe(3600);
  expect(waits.reduce((sum, wait) => sum + wait) / 86_400).toBeCloseTo(3, 1);
});

it('waits for the longer of its own wait and the one asked for', () => {
  const asked = outcome(429, { 'retry-after': '10' });
  expect([0, 5].map((failures) => scheduleAfter(failures, asked).waitSeconds)).toEqual([10, 32]);
});

it('forgets the failures at a delivery', () => {
  expect(scheduleAfter(83, outcome(200))).toEqual({ failures: 0, fault: null, waitSeconds: 0 });
});
