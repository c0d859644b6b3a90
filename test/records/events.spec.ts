import { NO_HASH } from '../../src/core/entry-hash';
import { hashToken } from '../../src/store/tokens';
import { newLeague, TestLeague } from '../support/league';
import { useServer } from '../support/server';
import { reportWorkedExample, workedExampleIn } from '../support/worked-example';

const server = useServer();

const lastEvent = async (league: TestLeague) =>
  league.organizer.get(`/events/${(await league.events()).at(-1).id}`);
const effectOn = (event: any, id: string) => event.effects.find((effect: any) => effect.id === id);

describe('an event', () => {
  it('names the proposals that a fold cancels, and their other companies', async () => {
    const league = await newLeague(server);
    const [red, blue, green] = [
      await league.company('Red'),
      await league.company('Blue'),
      await league.company('Green'),
    ];
    const missions = [];
    for (const other of [blue, green]) {
      const sides = { attacker: { companyId: red.id }, defender: { companyId: other.id } };
      missions.push(
        (await red.api.post(`${league.path}/missions`, { type: 'escort', size: 'small', ...sides }))
          .id,
      );
    }
    await red.api.post(`${red.path}/fold`);
    const event = await lastEvent(league);
    expect(event).toMatchObject({
      companyIds: [red.id, blue.id, green.id],
      missionId: missions[0],
      missionIds: missions,
    });
    expect(effectOn(event, missions[1])).toMatchObject({
      record: 'mission',
      before: { state: 'proposed' },
      after: { state: 'cancelled' },
    });
    expect((await league.events(`?missionId=${missions[1]}`)).at(-1).id).toBe(event.id);
  });

  it('names the captor to whom a wash-up hands a captive', async () => {
    const { league, attacker, defender } = await reportWorkedExample(server);
    await defender.settle();
    const event = await lastEvent(league);
    expect(event.companyIds).toEqual([defender.id, attacker.id]);
    expect(effectOn(event, defender.pilots[1]).after).toMatchObject({
      status: 'captive',
      captorId: attacker.id,
    });
  });

  it('names a deal, and the offer that a sale lapses', async () => {
    const { league, attacker, defender, report } = await workedExampleIn(await newLeague(server));
    const mission = await league.play(attacker, defender, report, {
      attacker: { salvageRights: 100 },
    });
    await attacker.settle();
    const unitId = defender.units[1];
    const deal = await defender.api.post(`${league.path}/deals`, {
      kind: 'buy_back',
      unitId,
      price: 1,
      proposedBy: defender.id,
    });
    expect(deal.missionId).toBe(mission.id);
    expect((await lastEvent(league)).dealIds).toEqual([deal.id]);

    await attacker.api.post(`/units/${unitId}/sell`);
    const event = await lastEvent(league);
    expect(event).toMatchObject({ dealIds: [deal.id], companyIds: [attacker.id, defender.id] });
    expect(effectOn(event, deal.id)).toEqual({
      ...{ record: 'deal', id: deal.id },
      before: { status: 'open', closedAt: null },
      after: { status: 'lapsed', closedAt: event.recordedAt },
    });
  });

  it('is chained to the last, and holds the head of each ledger that it moved', async () => {
    const { league, attacker } = await reportWorkedExample(server);
    const { receipt } = await attacker.settle();
    const events = await league.events();
    expect(events.map(({ prevHash }) => prevHash)).toEqual([
      NO_HASH,
      ...events.slice(0, -1).map(({ hash }) => hash),
    ]);
    expect(receipt.leagueHead).toBe(events.at(-1).hash);
    expect(effectOn(await lastEvent(league), attacker.id).after.ledgerHead).toBe(
      receipt.companies[0].ledgerHead,
    );
  });

  it("names the actor's device, and never shows a token or its hash", async () => {
    const league = await newLeague(server);
    const { id, token } = await league.organizer.post(`${league.path}/members`, {
      name: 'Sam',
      role: 'player',
    });
    const added = await lastEvent(league);
    expect(JSON.stringify(added)).not.toMatch(new RegExp(`${token}|${hashToken(token)}`));
    await league.organizer.as(token).patch(`/members/${id}`, { name: 'Samira' });
    expect((await lastEvent(league)).tokenId).toBe(
      added.effects.find(({ record }: any) => record === 'token').id,
    );
  });

  it("counts an import's new designs, and shows each changed price", async () => {
    const league = await newLeague(server);
    const sentry = await league.design('sentry');
    const file =
      'Chassis,Model,Type,Tons,Cost,Tech base\nSentry,SNT-04,mech,40,3000000,inner_sphere\nOther,O-1,mech,20,100,inner_sphere\n';
    await league.organizer.post(`${league.path}/designs/import`, file);
    expect((await lastEvent(league)).effects).toEqual([
      { record: 'catalog', id: league.id, before: null, after: { created: 1, updated: 1 } },
      { record: 'design', id: sentry, before: { cost: 3_231_527 }, after: { cost: 3_000_000 } },
    ]);
  });

  it('tells who beat whom, and what an adjustment did', async () => {
    const { league, attacker } = await reportWorkedExample(server);
    expect((await lastEvent(league)).summary).toBe(
      'Iron Magpies beat Dust Devils in a medium open engagement',
    );
    await league.organizer.post(`${attacker.path}/adjustments`, {
      ...{
        reason: 'A prize',
        cbills: 25_028,
        pilots: [{ pilotId: attacker.pilots[7], gunnery: 4 }],
      },
      grantUnits: [{ designId: await league.design('tank'), name: 'Prize' }],
    });
    expect((await lastEvent(league)).summary).toBe(
      'Iron Magpies was adjusted: +25,028 c-bills, to 16,100,000; Prize joins the roster, undamaged; Crew 8 is 4/6',
    );
  });
});
