import assert from 'node:assert/strict';
import { sum } from '../../src/core/money';
import type { Campaign } from './campaign';
import { runWashup } from './settling';

const RESULTS = { success: 'successes', draw: 'draws', failure: 'failures', bye: 'byes' };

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

  const { seasonId } = await league.organizer.get(league.path);
  campaign.closingWorths.set(seasonId, worthsNow(campaign));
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

/** By member, the active company's treasury and its units' sale values. */
function worthsNow({ auditor }: Campaign): Map<string, number> {
  return new Map(
    [...auditor.rosters.values()]
      .filter(({ company }) => company.status === 'active')
      .map(({ company, units }) => [
        company.ownerId,
        sum([company.treasury, ...units.map(({ saleValue }: any) => saleValue)]),
      ]),
  );
}

/** Holds a closed season's table, or that of all seasons, to the games and byes in the log. */
export async function assertStandings(campaign: Campaign, seasonId?: string) {
  const { league, logCheck, auditor } = campaign;
  const counts = (row: any) => seasonId === undefined || row.seasonId === seasonId;
  const games = logCheck
    .rowsOf('mission')
    .filter((row) => row.state === 'confirmed' && counts(row));
  const results = [
    ...games.flatMap(({ contracts, report }) =>
      contracts.map(({ companyId, side }: any) => [companyId, report[side].outcome]),
    ),
    ...logCheck
      .rowsOf('round')
      .filter(counts)
      .map(({ byeCompanyId }) => [byeCompanyId, 'bye']),
  ].map(([id, result]) => ({ memberId: auditor.rosters.get(id)?.company.ownerId, result }));
  const worths =
    seasonId === undefined ? worthsNow(campaign) : campaign.closingWorths.get(seasonId)!;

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
