import type { Api } from '../support/api';
import { newLeague, reportOf, type TestCompany } from '../support/league';

/** Each would break a spreadsheet, a journal or a file of lines, if it were written as it is. */
export const AWKWARD_NAMES = [
  '=1+1',
  'Semi;=2+2 | pipe ; date:never, [13/45]',
  'Two\nlines\r\n2026-01-01 forged\n    assets:treasury  5 CB',
  '"Quoted", (bracketed) *starred* @at \\ \t tab',
  'Zoë 戦闘 🤖 \u2028\u0085\u001b end',
];

/**
 * Two games and all that can follow them. Ann's Magpies beat Bo's Devils, who ransom one crew, lose
 * another to persuasion, buy a mech back and fold. Bo's Phoenix then beats the Magpies, and is left
 * in the middle of its wash-up. A Bidding War waits on Bo, with Ann's choice sealed.
 */
export async function playSeason(server: { admin: Api }) {
  const league = await newLeague(server, { name: 'Liga Zoë 戦闘' });
  const [ann, bo] = [await league.member('player', 'Ann'), await league.member('player', 'Bo')];
  const magpies = await league.company('Iron Magpies; "the\nfirst"', ['shockwave', 'tank'], ann);
  const devils = await league.company('Dust Devils', ['sentry', 'scout', 'scout'], bo);
  const [, mech, hulk] = devils.units;
  const [, ransomed, defector] = devils.pilots;
  for (const name of AWKWARD_NAMES) await magpies.api.post(`${magpies.path}/pilots`, { name });

  const dented = { units: [{ unitId: magpies.units[1], damage: { armorDamaged: true } }] };
  const wrecks = [mech, hulk].map((unitId) => ({ unitId, fate: 'wrecked', rescueRolls: [1] }));
  const report = { attacker: dented, defender: { units: wrecks } };
  const first = await league.play(magpies, devils, report, { attacker: { salvageRights: 100 } });
  await magpies.settle();
  await devils.settle();

  const deal = async (from: TestCompany, to: TestCompany, terms: object) => {
    const offer = await from.api.post(`${league.path}/deals`, { ...terms, proposedBy: from.id });
    return to.api.post(`/deals/${offer.id}/accept`);
  };
  const ransom = await deal(devils, magpies, { kind: 'ransom', pilotId: ransomed, price: 250_000 });
  await devils.api.post(`/pilots/${defector}/give-up`);
  await league.organizer.post(`/pilots/${defector}/persuade`, { roll: 6 });
  const buyBack = await deal(magpies, devils, { kind: 'buy_back', unitId: mech, price: 9_000_000 });
  await devils.api.post(`${devils.path}/fold`);

  const sale = await magpies.api.post(`/units/${hulk}/sell`);
  await magpies.api.post(`/events/${sale.receipt.eventId}/undo`, { reason: 'Wrong hulk' });
  await league.organizer.post(`/missions/${first.id}/amend`, {
    reason: 'They were painted',
    report: reportOf({ ...report, attacker: { ...dented, painted: true } }),
  });
  await league.organizer.post(`${magpies.path}/adjustments`, { reason: '-2+3', cbills: -1000 });

  const phoenix = await league.company('Phoenix', ['sentry'], bo);
  await league.play(phoenix, magpies);
  await magpies.settle();
  await phoenix.settle({ through: 'upkeep' });

  await league.organizer.post(`${league.path}/invitations`, {});

  const players = { kind: 'bidding_war', memberIds: [ann.id, bo.id] };
  const scenario = `/scenarios/${(await ann.api.post(`${league.path}/scenarios`, players)).id}`;
  await bo.api.post(`${scenario}/moves`, { type: 'pick_coffin', coffin: 'centerline_1' });
  await ann.api.post(`${scenario}/moves`, { type: 'seal_allocation', tokens: 2 });
  return { league, ann, bo, magpies, devils, phoenix, mech, defector, ransom, buyBack, scenario };
}

export type Season = Awaited<ReturnType<typeof playSeason>>;
