import { newLeague, reportOf } from '../support/league';
import type { TestServer } from '../support/server';

export const STORY = 'They came at dawn, across the river.\nNobody had told the tank.';

/** Two companies beat a third in a game with a title and a story, and one of them salvages a wreck. */
export async function playAlliedGame(server: Pick<TestServer, 'admin'>) {
  const league = await newLeague(server, { public: true, name: 'Thursday Night Mercenaries' });
  await league.organizer.patch(`/designs/${await league.design('sentry')}`, { battleValue: 1069 });
  const lead = await league.company('Eisenbahnpanzerzug Kompanie', ['sentry', 'scout']);
  const ally = await league.company('Constantinople Irregulars', ['tank']);
  const foe = await league.company('Northumberland Fusiliers', ['shockwave', 'sentry']);
  await foe.api.patch(`/pilots/${foe.pilots[0]}`, { name: 'Featherstonehaugh' });
  await lead.api.patch(`/pilots/${lead.pilots[0]}`, { name: 'Wolfeschlegelstein' });
  const terms = ({ id, units }: typeof lead, employer: string) => ({
    companyId: id,
    employer,
    unitIds: units,
  });
  const { id } = await league.organizer.post(`${league.path}/missions`, {
    type: 'open_engagement',
    size: 'medium',
    attacker: { ...terms(lead, 'Davion'), salvageRights: 100, allies: [terms(ally, 'Steiner')] },
    defender: terms(foe, 'Kurita'),
  });
  const wreck = {
    unitId: foe.units[0],
    fate: 'wrecked',
    rescueRolls: [1],
    damage: { gyroHits: 1 },
  };
  const mission = await league.organizer.put(
    `/missions/${id}/report`,
    reportOf({
      title: 'The Ford at Dawn',
      story: STORY,
      attacker: {
        units: [{ unitId: lead.units[1], damage: { internalDamaged: true, locationsLost: 1 } }],
      },
      defender: { units: [{ ...wreck, claimedBy: lead.id, destroyedBy: lead.pilots[0] }] },
    }),
  );
  for (const company of [lead, ally, foe]) await company.settle();
  return { league, lead, ally, foe, mission };
}
