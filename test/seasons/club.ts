import { newLeague, reportOf, type TestCompany, type TestLeague } from '../support/league';
import type { TestServer } from '../support/server';

/** A league whose companies have two units each. */
export async function newClub(server: TestServer, names: string[], options = {}) {
  const league = await newLeague(server, options);
  const companies: TestCompany[] = [];
  for (const name of names) companies.push(await league.company(name, ['scout', 'tank']));
  return { league, companies };
}

export const nightOf = (companies: TestCompany[], more = {}) => ({
  playedOn: '2026-03-14',
  size: 'small',
  companyIds: companies.map(({ id }) => id),
  ...more,
});

export const tableOf = (attacker: TestCompany, defender: TestCompany) => ({
  attackerIds: [attacker.id],
  defenderIds: [defender.id],
  type: 'open_engagement',
});

/** Plays a game, which the attacker wins unless the report says otherwise, and settles it. */
export async function playOut(
  league: TestLeague,
  attacker: TestCompany,
  defender: TestCompany,
  report = {},
  options = {},
) {
  const mission = await league.play(attacker, defender, report, options);
  await attacker.settle();
  await defender.settle();
  return mission;
}

export const signAs = (company: TestCompany, missionId: string, side: string) =>
  company.api.post(`/missions/${missionId}/sign`, { side, unitIds: company.units });

/** Signs and reports a table of two, which leaves both wash-ups open. */
export async function playTable(
  league: TestLeague,
  { missionId }: { missionId: string },
  [attacker, defender]: TestCompany[],
  report = {},
) {
  await signAs(attacker, missionId, 'attacker');
  await signAs(defender, missionId, 'defender');
  return league.organizer.put(`/missions/${missionId}/report`, reportOf(report));
}

export const standingsOf = (league: TestLeague, seasonId?: string) =>
  league.organizer.all(`${league.path}/standings${seasonId ? `?seasonId=${seasonId}` : ''}`);

export const nextSeason = (league: TestLeague, carryOver = 'all', name = 'Winter') =>
  league.organizer.post(`${league.path}/seasons`, { name, carryOver });

export const seasonsOf = (league: TestLeague) => league.organizer.all(`${league.path}/seasons`);
