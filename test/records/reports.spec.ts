import { expectRefusal } from '../support/expect';
import { newLeague, type TestCompany } from '../support/league';
import { useServer } from '../support/server';
import { CLOSING, playWorkedExample } from '../support/worked-example';
import { playSeason, type Season } from './season';

const server = useServer();
let season: Season;
beforeAll(async () => void (season = await playSeason(server)));

describe('a statement', () => {
  let attacker: TestCompany;
  beforeAll(async () => void ({ attacker } = await playWorkedExample(server)));
  const statement = (query: string) => attacker.api.get(`${attacker.path}/statement?${query}`);

  it("sums the worked example's wash-up by category, both ends included", async () => {
    const [{ recordedAt }] = await attacker.ledger('?category=contract_pay');
    const { opening, closing, byCategory } = await statement(`from=${recordedAt}&to=${recordedAt}`);
    expect({ opening, closing }).toEqual({ opening: 16_074_972, closing: CLOSING.attacker });
    expect(byCategory.map(Object.values)).toEqual([
      ['contract_pay', 4_500_000],
      ['club_bonus', 200_000],
      ['painted_bonus', 50_000],
      ['transport', -147_500],
      ['maintenance', -(169_870 + 64_631 + 24_000 + 20_000)],
      ['salary', -60_000],
      ['repair', -(1_274_025 + 424_675 + 12_000 + 48_000 + 107_143)],
      ['salvage', 1_231_558],
      ['purchase', -200_001],
      ['upgrade', -(5_054_816 + 422_350)],
      ['recruitment', -100_000],
    ]);
  });

  it.each([
    ['', 0, CLOSING.attacker, 12],
    ['to=2000-01-01', 0, 0, 0],
    ['from=9999-12-31', CLOSING.attacker, CLOSING.attacker, 0],
  ])('for "%s" runs from %d to %d', async (query, opening, closing, categories) => {
    const answer = await statement(query);
    expect(answer).toMatchObject({ opening, closing });
    expect(answer.byCategory).toHaveLength(categories);
  });

  it('refuses a period that ends before it begins, as the ledger does', async () => {
    const period = 'from=2026-02-01&to=2026-01-31';
    await expectRefusal(statement(period), 400, 'invalid_request');
    await expectRefusal(attacker.ledger(`?${period}`), 400, 'invalid_request');
  });
});

describe('a story', () => {
  const storyOf = (path: string) => season.bo.api.all(`${path}/history`);
  const valuesOf = (story: any[], wanted: string) =>
    story.flatMap(({ changes }) => changes.filter(({ field }: any) => field === wanted));

  it('follows a mech through salvage and buy-back', async () => {
    const { devils, magpies, mech } = season;
    const story = await storyOf(`/units/${mech}`);
    expect(valuesOf(story, 'companyId')).toMatchObject([
      { before: null, after: devils.id },
      { before: devils.id, after: magpies.id },
      { before: magpies.id, after: devils.id },
    ]);
    const entries = story.flatMap((episode) => episode.entries);
    expect(entries.every(({ unitId }) => unitId === mech)).toBe(true);
    expect(story[0]).toMatchObject({ kind: 'unit_bought', entries: [{ amount: -1_000_000 }] });
    const paid = story.at(-1).entries.map(({ companyId, amount }: any) => [companyId, amount]);
    expect(Object.fromEntries(paid)).toEqual({ [devils.id]: -9_000_000, [magpies.id]: 9_000_000 });
  });

  it('follows a crew into captivity and over to the captor, a page at a time', async () => {
    const path = `/pilots/${season.defector}`;
    const story = await storyOf(path);
    const statuses = valuesOf(story, 'status').map(({ after }) => after);
    expect(statuses).toEqual(['active', 'stranded', 'captive', 'active']);
    const { entries } = story.find(({ kind }) => kind === 'persuasion_rolled');
    expect(entries.map(({ amount }: any) => amount).sort()).toEqual([-1, 1]);
    const { nextCursor } = await season.bo.api.get(`${path}/history?limit=2`);
    const rest = await season.bo.api.get(`${path}/history?cursor=${nextCursor}`);
    expect(rest.items).toEqual(story.slice(2));
  });
});

describe('the standings', () => {
  it('follow a player across a fold, and count games by the rulebook', async () => {
    const { league, ann, bo, magpies, devils, phoenix } = season;
    await league.changeRules({ standings: { success: 5, failure: 1 } });
    const table = await ann.api.all(`${league.path}/standings`);
    const record = { games: 2, successes: 1, draws: 0, failures: 1, points: 6 };
    expect(table).toMatchObject([
      { rank: 1, memberId: ann.id, companyIds: [magpies.id], ...record, folds: 0 },
      { rank: 2, memberId: bo.id, companyIds: [devils.id, phoenix.id], ...record, folds: 1 },
    ]);
    // Phoenix bought a Sentry, was paid, and paid transport, maintenance and a salary.
    const treasury = 30_000_000 - 3_231_527 + 4_500_000 - 40_000 - 64_631 - 20_000;
    const netWorth = treasury + 2_423_645;
    expect(table[1]).toMatchObject({ companyId: phoenix.id, treasury, netWorth });
  });
});

describe('the audit report', () => {
  const reportOn = ({ league }: Pick<Season, 'league'>, query = '') =>
    league.organizer.get(`${league.path}/audit?${query}`);

  it('shows corrections, the money between players, and the deals before a fold', async () => {
    const { ann, bo, devils, ransom, buyBack } = season;
    const folded = { companyId: devils.id, gamesAfter: 0, treasuryAtFold: await devils.treasury() };
    expect(await reportOn(season, 'foldDays=0')).toMatchObject({
      corrections: [
        { kind: 'company_adjusted', reason: '-2+3', entries: [{ amount: -1000 }] },
        { kind: 'mission_amended', reason: 'They were painted', entries: [{ amount: 50_000 }] },
      ],
      conflictsOfInterest: [],
      netPayments: [{ fromMemberId: bo.id, toMemberId: ann.id, deals: 2, net: 9_250_000 }],
      dealsBeforeFolds: [buyBack, ransom].map(({ id }) => ({ deal: { id }, ...folded })),
      truncated: false,
    });
  });

  it('keeps to the period', async () => {
    const report = await reportOn(season, `to=${season.ransom.closedAt}`);
    expect(report).toMatchObject({ corrections: [], netPayments: [{ net: 250_000 }] });
    expect(report.dealsBeforeFolds).toHaveLength(1);
  });

  it('lists the latest 500 corrections, and says when there are more', async () => {
    const league = await newLeague(server);
    const { path } = await league.company('Adjusted', []);
    const adjust = (cbills: number) =>
      league.organizer.post(`${path}/adjustments`, { reason: 'A prize', cbills });
    for (let cbills = 1; cbills <= 500; cbills++) await adjust(cbills);
    expect((await reportOn({ league })).truncated).toBe(false);
    await adjust(501);
    const { corrections, truncated } = await reportOn({ league });
    const amounts = corrections.map(({ entries }: any) => entries[0].amount);
    expect([truncated, amounts.length, amounts[0], amounts.at(-1)]).toEqual([true, 500, 501, 2]);
  });

  it("nets payments, shows an organizer's own dealings, and clears a deal once played past", async () => {
    const league = await newLeague(server);
    const organizer = { id: league.organizerId, api: league.organizer };
    const hosts = await league.company('Hosts', ['sentry', 'scout'], organizer);
    const visitors = await league.company('Visitors', ['sentry', 'scout']);
    async function captureAndRansom(winner: TestCompany, loser: TestCompany, price: number) {
      const units = [{ unitId: loser.units[1], fate: 'wrecked', rescueRolls: [1] }];
      const { id, report } = await league.play(winner, loser, { defender: { units } });
      const side = winner === visitors ? 'attacker' : 'defender';
      await visitors.api.post(`/missions/${id}/confirm`, { side, version: report.version });
      await Promise.all([winner.settle(), loser.settle()]);
      const terms = { kind: 'ransom', pilotId: loser.pilots[1], price, proposedBy: loser.id };
      const offer = await loser.api.post(`${league.path}/deals`, terms);
      await winner.api.post(`/deals/${offer.id}/accept`);
    }
    await captureAndRansom(hosts, visitors, 100);
    await captureAndRansom(visitors, hosts, 300);
    await league.organizer.post(`${hosts.path}/adjustments`, { reason: 'For me', cbills: 1 });
    await visitors.api.post(`${visitors.path}/fold`);

    const report = await reportOn({ league });
    expect(report.netPayments).toMatchObject([
      { fromMemberId: hosts.ownerId, paid: 300, received: 100, net: 200 },
    ]);
    expect(report.conflictsOfInterest[0]).toMatchObject({ reason: 'For me' });
    expect(report.dealsBeforeFolds).toMatchObject([{ gamesAfter: 0 }, { gamesAfter: 1 }]);
    const { dealsBeforeFolds } = await reportOn({ league }, 'foldDays=0');
    expect(dealsBeforeFolds).toMatchObject([{ deal: { price: 300 } }]);
  });
});
