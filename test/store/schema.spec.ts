import { readFileSync } from 'node:fs';
import { useOwnServer } from '../support/own-server';
import { playWorkedExample } from '../support/worked-example';

const server = useOwnServer();

it('has migrations that make exactly the schema of the entities', async () => {
  expect(await server.database.schemaChanges()).toEqual([]);
});

it('has an openapi.json that matches the code (npm run openapi)', async () => {
  const served = await (await fetch(`${server.url}/openapi.json`)).json();
  expect(JSON.parse(readFileSync('openapi.json', 'utf8'))).toEqual(served);
});

describe('the database itself', () => {
  beforeAll(() => playWorkedExample(server));

  it.each([
    ['UPDATE ledger_entries SET amount = 1', /append-only/],
    ['DELETE FROM ledger_entries', /append-only/],
    ['TRUNCATE ledger_entries', /append-only/],
    ["UPDATE events SET summary = ''", /append-only/],
    ['DELETE FROM rulebooks', /append-only/],
    ['UPDATE pilots SET commander = true', /pilots_one_commander/],
    [
      "UPDATE pilots SET unit_id = (SELECT id FROM units LIMIT 1) WHERE status = 'active'",
      /pilots_one_to_a_seat/,
    ],
    [
      "UPDATE pilots SET unit_id = (SELECT id FROM units WHERE status = 'lost') WHERE status = 'captive'",
      /pilots_seated_at_home/,
    ],
    ['UPDATE pilots SET gunnery = 9', /pilots_skills/],
    ['UPDATE pilots SET skill_points = -1', /pilots_skill_points/],
    ['UPDATE companies SET treasury = 1000000000000001', /companies_treasury_in_range/],
    ['UPDATE companies SET owner_id = (SELECT id FROM members LIMIT 1)', /companies_one_at_a_time/],
    ['UPDATE washups SET stages_done = 3', /washups_closed_when_done/],
  ])('refuses %s', async (sql, reason) => {
    await expect(server.database.query(sql)).rejects.toThrow(reason);
  });
});
