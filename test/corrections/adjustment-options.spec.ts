import { useServer } from '../support/server';
import { playWorkedExample } from '../support/worked-example';

const server = useServer();

it('offers the damage that fits each unit, and whatever can be brought back', async () => {
  const { league, attacker, defender } = await playWorkedExample(server);
  const adjust = (body: object) =>
    league.organizer.post(`${attacker.path}/adjustments`, { reason: 'A test', ...body });
  const options = () => league.organizer.get(`${attacker.path}/adjustments/options`);
  const [, , tank, platoon] = attacker.units;

  const offered = new Map<string, any>(
    (await options()).units.map((unit: any) => [unit.unitId, unit]),
  );
  const kindsOf = (id: string) => offered.get(id).damage.map(({ kind }: any) => kind);
  expect(kindsOf(tank)).toEqual(['armorDamaged', 'internalDamaged', 'locationsLost', 'motiveHits']);
  expect([offered.get(tank).wreckable, offered.get(platoon).wreckable]).toEqual([true, false]);

  const pilotId = attacker.pilots[2];
  await adjust({ removeUnits: [platoon], pilots: [{ pilotId, status: 'killed' }] });
  // The platoon's own crew is not offered, since it comes back with its troops.
  expect(await options()).toMatchObject({
    goneUnits: [{ id: platoon, status: 'lost' }],
    goneCrews: [{ id: pilotId, status: 'killed' }],
  });
  await adjust({ restoreUnits: [platoon], pilots: [{ pilotId, status: 'active' }] });
  expect(await options()).toMatchObject({ goneUnits: [], goneCrews: [] });

  const { goneUnits } = await defender.api.get(`${defender.path}/adjustments/options`);
  expect(goneUnits).toEqual([{ id: defender.units[1], name: 'Shockwave SKW-2F', status: 'lost' }]);
});
