import { randomUUID } from 'node:crypto';
import { Client } from 'pg';
import { newLeague } from '../support/league';
import { useOwnServer } from '../support/own-server';

const server = useOwnServer();

it('takes at most 10 SQL statements for a whole wash-up, however large the force', async () => {
  const crews = [
    { count: 1, gunnery: 4, piloting: 4, commander: true },
    { count: 29, gunnery: 5, piloting: 6, commander: false },
  ];
  const league = await newLeague(server, {
    rules: { founding: { funds: 900_000_000, crews }, missions: { maxUnits: 30 } },
  });
  const [big, other] = [
    await league.company('Big', Array(30).fill('sentry')),
    await league.company('Other', ['sentry']),
  ];
  const units = big.units.map((unitId, index) => ({
    unitId,
    fate: index < 3 ? 'wrecked' : 'survived',
    rescueRolls: [1],
    damage: { armorDamaged: true },
  }));
  const mission = await league.play(big, other, { fieldHeldBy: 'nobody', attacker: { units } });
  const choices = {
    sell: [big.units[5]],
    buy: [{ id: randomUUID(), designId: await league.design('platoon') }],
    upgrade: [{ unitId: big.units[6], designId: await league.design('sentryW5') }],
    recruit: [{ id: randomUUID(), name: 'New hand' }],
  };

  const statements = jest.spyOn(Client.prototype, 'query');
  const closed = await big.api.post(`/washups/${mission.attacker.washupId}/run`, choices, {
    'idempotency-key': 'k',
  });
  const count = statements.mock.calls.length;
  statements.mockRestore();
  expect(closed.receipt.companies[0].entries.length).toBeGreaterThan(120);
  expect(count).toBeGreaterThan(3);
  expect(count).toBeLessThanOrEqual(10);
});
