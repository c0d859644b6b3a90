import { randomUUID } from 'node:crypto';
import { Client } from 'pg';
import { Command } from '../../src/store/command';
import { MemberEntity } from '../../src/store/entities';
import { Store } from '../../src/store/store';
import { startInProcess } from '../support/in-process';
import { newLeague } from '../support/league';
import { useServerOf } from '../support/own-server';

const server = useServerOf(startInProcess);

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

describe('a command', () => {
  const write = (leagueId: string, decide: (command: Command) => Promise<unknown>) =>
    new Store(server.dataSource).write({ leagueId, actor: null }, decide);

  it('throws if it stages and never saves, or stages after saving', async () => {
    const { id } = await newLeague(server);
    await expect(
      write(id, async (command) => command.changeLeague({ name: 'Lost' })),
    ).rejects.toThrow('never saved');
    const late = write(id, async (command) => {
      await command.save({ kind: 'league_changed', summary: 'Nothing' });
      command.changeLeague({ name: 'Lost' });
    });
    await expect(late).rejects.toThrow('can stage nothing more');
  });

  it.each([
    ['a query builder', (command: Command) => command.list(MemberEntity).getMany()],
    ['a named query', (command: Command) => command.all(MemberEntity)],
  ])('can change a row that it read through %s', async (_, read) => {
    const league = await newLeague(server);
    await write(league.id, async (command) => {
      const [member] = await read(command);
      command.put(MemberEntity, { ...member!, name: 'Renamed' });
      await command.save({ kind: 'member_changed', summary: 'Renamed' });
    });
    expect((await league.organizer.get('/me')).name).toBe('Renamed');
  });
});
