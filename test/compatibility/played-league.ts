import { playSeason } from '../records/season';
import {
  forfeit,
  nextSeason,
  nightOf,
  playOut,
  signAs,
  startRound,
  tableOf,
} from '../seasons/club';
import type { Api } from '../support/api';
import { reportOf, type TestLeague } from '../support/league';

/**
 * What version 3 added: a time zone, the `club` rules with relief and a light force, notes and outside
 * ids, a briefed round with a forfeit, league points, and a company whose first owner is forgotten.
 */
async function playClubNight(league: TestLeague) {
  const { organizer, path } = league;
  await organizer.patch(path, { timeZone: 'Europe/Dublin' });
  const { patch } = await organizer.get(`${path}/rulebook/recommendations`);
  await league.changeRules(patch);
  const hawks = await league.company('Hawks', ['shockwave'], await league.member('player', 'Flo'));
  const larks = await league.company('Larks', ['shockwave'], await league.member('player', 'Gil'));
  await hawks.api.patch(`/units/${hawks.units[0]}`, { notes: 'Red trim', externalId: 'roster-7' });
  await hawks.api.patch(`/pilots/${hawks.pilots[0]}`, { notes: 'Founder', externalId: 'crew-1' });

  const briefed = { briefing: 'Hold the ford.' };
  const { tables } = await startRound(league, [hawks, larks], [tableOf(hawks, larks)], briefed);
  await forfeit(league, tables[0].missionId, larks);
  const lost = { unitId: larks.units[0], fate: 'annihilated' };
  await playOut(league, hawks, larks, { defender: { units: [lost] } });
  await organizer.post(`${larks.path}/adjustments`, { reason: 'Best painted', leaguePoints: 2 });

  const heir = await league.member('player', 'Hal');
  await organizer.post(`${larks.path}/hand-over`, { ownerId: heir.id, reason: 'Moved away' });
  await organizer.post(`/members/${larks.ownerId}/forget`, { reason: 'They asked' });
  return [hawks, larks];
}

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

  const latest = await playClubNight(league);

  const purchase = await owls.api.post(`${owls.path}/units`, {
    designId: await league.design('scout'),
  });
  const companies = [magpies, phoenix, kites, owls, wrens, ...latest];
  return { league, companies, allied, round, scenario, undoable: purchase.receipt.eventId };
}
