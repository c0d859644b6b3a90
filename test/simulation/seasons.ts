import assert from 'node:assert/strict';
import { sum } from '../../src/core/money';
import type { Campaign } from './campaign';
import { runWashup } from './settling';

const RESULTS = {
  success: 'successes',
  draw: 'draws',
  failure: 'failures',
  bye: 'byes',
  forfeit: 'forfeitWins',
};

export async function startSeason(campaign: Campaign) {
  const { random, league, players, auditor } = campaign;
  const carryOver = random.weighted({ all: 2, none: 1 });
  const body = { name: 'Next season', carryOver };
  const step = {
    name: `season_of_${carryOver}`,
    by: league.organizer,
    route: `POST ${league.path}/seasons`,
    body,
  };
  for (const player of players.filter((each) => campaign.rosterOf(each).company.openWashupId)) {
    await campaign.take({ ...step, expect: 'refusal' });
    await runWashup(campaign, player);
  }

  const { id: seasonId } = campaign.logCheck.rowsOf('season').find(({ closedAt }) => !closedAt);
  campaign.closings.set(seasonId, {
    values: await scoringOf(campaign),
    worths: worthsNow(campaign),
  });
  await campaign.take({ ...step, expect: 'success' });
  const isActive = ({ company }: any) => company.status === 'active';
  assert.ok(
    carryOver === 'all' || ![...auditor.rosters.values()].some(isActive),
    'A company did not retire',
  );
  assert.ok(
    !campaign.logCheck.rowsOf('mission').some(({ state }) => state === 'proposed'),
    'A proposal outlived its season',
  );
  await assertStandings(campaign, seasonId);
}

/** By active company, its treasury and its units' sale values. */
function worthsNow({ auditor }: Campaign): Map<string, number> {
  return new Map(
    [...auditor.rosters.values()]
      .filter(({ company }) => company.status === 'active')
      .map(({ company, units }) => [
        company.id,
        sum([company.treasury, ...units.map(({ saleValue }: any) => saleValue)]),
      ]),
  );
}

const scoringOf = async ({ league }: Campaign) =>
  (await league.organizer.get(`${league.path}/rulebook`)).rules.standings;

/** Each company's games, enemies' forfeits and byes, as the log has them. */
function resultsIn({ logCheck }: Campaign) {
  const decided = logCheck
    .rowsOf('mission')
    .filter(({ state }) => ['confirmed', 'forfeited'].includes(state));
  const games = decided.flatMap(({ contracts, report, forfeit, seasonId, roundId }) =>
    contracts
      .filter(({ side }: any) => side !== forfeit?.side)
      .map(({ companyId, side }: any) => ({
        companyId,
        seasonId,
        roundId,
        result: forfeit ? 'forfeit' : report[side].outcome,
      })),
  );
  const byes = logCheck
    .rowsOf('round')
    .filter(({ id }) => decided.some(({ roundId }) => roundId === id))
    .map(({ id, byeCompanyId, seasonId }) => ({
      companyId: byeCompanyId,
      seasonId,
      roundId: id,
      result: 'bye',
    }));
  const isSeated = ({ companyId, roundId }: any) =>
    logCheck
      .rowsOf('mission')
      .some(
        (row) =>
          row.roundId === roundId &&
          row.companyIds.includes(companyId) &&
          !['cancelled', 'voided'].includes(row.state),
      );
  return [...games, ...byes.filter((bye) => !isSeated(bye))];
}

/** Holds a closed season's table, or that of all seasons, to the results and adjustments in the log. */
export async function assertStandings(campaign: Campaign, seasonId?: string) {
  const { league, logCheck, auditor, closings } = campaign;
  const today = await scoringOf(campaign);
  const games = resultsIn(campaign).map((each) => {
    const values = closings.get(each.seasonId)?.values ?? today;
    return { ...each, points: each.roundId || values.sideGames ? values[each.result] : 0 };
  });
  const adjustments = logCheck
    .rowsOf('company')
    .flatMap(({ id, leaguePoints }) =>
      leaguePoints.map((each: any) => ({ ...each, companyId: id })),
    );
  const ownerOf = (companyId: string) => auditor.rosters.get(companyId)?.company.ownerId;
  const results = [...games, ...adjustments]
    .filter((each) => seasonId === undefined || each.seasonId === seasonId)
    .map((each) => ({ ...each, memberId: ownerOf(each.companyId) }));
  const byCompany = seasonId === undefined ? worthsNow(campaign) : closings.get(seasonId)!.worths;
  const worths = new Map([...byCompany].map(([id, worth]) => [ownerOf(id), worth]));

  const rows = await league.organizer.all(
    `${league.path}/standings${seasonId ? `?seasonId=${seasonId}` : ''}`,
  );
  const listed = rows.map(({ memberId }) => memberId);
  for (const id of [...worths.keys(), ...results.flatMap(({ memberId }) => memberId ?? [])]) {
    assert.ok(listed.includes(id), 'The standings lack a player');
  }
  for (const row of rows) {
    const own = results.filter(({ memberId }) => memberId === row.memberId);
    for (const [result, column] of Object.entries(RESULTS)) {
      const times = own.filter((each) => each.result === result).length;
      assert.equal(row[column], times, `${row.memberName} has other ${column} than the log`);
    }
    assert.equal(
      row.points,
      sum(own.map(({ points }) => points)),
      `${row.memberName}'s points are off`,
    );
    assert.equal(
      row.netWorth,
      worths.get(row.memberId) ?? 0,
      `${row.memberName}'s net worth is off`,
    );
  }
}

/** Each company's statements for the seasons add up to its treasury. */
export async function assertSeasonsShareLedgers({ league, logCheck, auditor }: Campaign) {
  for (const { company } of auditor.rosters.values()) {
    const statements = await Promise.all(
      logCheck
        .rowsOf('season')
        .map(({ id }) => league.organizer.get(`/companies/${company.id}/statement?seasonId=${id}`)),
    );
    assert.equal(
      sum(statements.map(({ net }) => net)),
      company.treasury,
      `The seasons do not add up for ${company.name}`,
    );
  }
}
