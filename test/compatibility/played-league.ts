import { playSeason } from '../records/season';
import { nextSeason, nightOf, signAs } from '../seasons/club';
import type { Api } from '../support/api';
import { reportOf } from '../support/league';

/**
 * The tests' season, and then what version 2 added: a game with allies, trades, a void, a rewind, a
 * second season and a round with a bye. One wash-up is left open, after a purchase that can be undone.
 */
export async function playLeague(server: { admin: Api }) {
  const { league, magpies, phoenix, scenario } = await playSeason(server);
  const { organizer } = league;
  await phoenix.settle();
  const newcomer = async (player: string, name: string) =>
    league.company(name, ['scout', 'tank'], await league.member('player', player));
  const kites = await newcomer('Cy', 'Kites');
  const owls = await newcomer('Di', 'Owls');
  const wrens = await newcomer('Ed', 'Wrens');

  const allies = [{ companyId: owls.id, employer: 'Steiner', unitIds: owls.units }];
  const wreck = { unitId: wrens.units[0], fate: 'wrecked', rescueRolls: [1] };
  const loss = { ...wreck, claimedBy: kites.id, destroyedBy: owls.pilots[0] };
  const told = { title: 'The Ford', story: 'They came at dawn.', defender: { units: [loss] } };
  const allied = await league.play(kites, wrens, told, { attacker: { allies } });
  for (const company of [kites, owls, wrens]) await company.settle();

  const trade = async (terms: object) => {
    const { id } = await owls.api.post(`${league.path}/deals`, { proposedBy: owls.id, ...terms });
    await wrens.api.post(`/deals/${id}/accept`);
    return organizer.post(`/deals/${id}/approve`);
  };
  await trade({ kind: 'sale', unitId: owls.units[1], buyerId: wrens.id, price: 750_000 });
  const wager = { kind: 'payment', payerId: owls.id, payeeId: wrens.id, note: 'A wager' };
  await trade({ ...wager, price: 500 });
  const { receipt } = await trade({ ...wager, price: 5000 });
  await organizer.post(`/events/${receipt.eventId}/rewind`, { reason: 'Paid twice' });

  const twice = await league.play(kites, owls);
  await organizer.post(`/missions/${twice.id}/void`, { reason: 'Entered twice' });

  await nextSeason(league);
  const tables = [{ attackerIds: [kites.id], defenderIds: [owls.id], type: 'open_engagement' }];
  const night = nightOf([kites, owls, wrens], { tables });
  const round = await organizer.post(`${league.path}/rounds`, night);
  const [{ missionId }] = round.tables;
  await signAs(kites, missionId, 'attacker');
  await owls.api.post(`/missions/${missionId}/sign`, {
    side: 'defender',
    unitIds: [owls.units[0]],
  });
  await organizer.put(`/missions/${missionId}/report`, reportOf());
  await owls.settle();

  const purchase = await owls.api.post(`${owls.path}/units`, {
    designId: await league.design('scout'),
  });
  const companies = [magpies, phoenix, kites, owls, wrens];
  return { league, companies, allied, round, scenario, undoable: purchase.receipt.eventId };
}
