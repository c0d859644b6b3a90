import { expectRefusal } from '../support/expect';
import { newLeague, reportOf, TestCompany, TestLeague } from '../support/league';
import { useServer } from '../support/server';
import {
  CLOSING,
  playWorkedExample,
  reportWorkedExample,
  workedExampleIn,
} from '../support/worked-example';

const server = useServer();

const reason = 'A mistake';
const rewind = ({ organizer }: TestLeague, { receipt }: any, query = '') =>
  organizer.post(`/events/${receipt.eventId}/rewind${query}`, { reason });
const reopen = ({ organizer }: TestLeague, { id }: any) =>
  organizer.post(`/missions/${id}/reopen`, { reason });
const rostersOf = (...companies: TestCompany[]) =>
  Promise.all(companies.map(({ roster }) => roster()));

describe('reopening a game', () => {
  it('takes back its wash-ups and deals, and lets it be confirmed again to the same figures', async () => {
    const example = await workedExampleIn(await newLeague(server));
    const { league, attacker, defender, report, terms, choices } = example;
    const signed = await league.sign(attacker, defender, terms);
    const before = await rostersOf(attacker, defender);
    await league.organizer.put(`/missions/${signed.id}/report`, report);
    await attacker.settle(choices);
    await defender.settle();
    const offer = {
      kind: 'ransom',
      pilotId: defender.pilots[1],
      price: 9,
      proposedBy: defender.id,
    };
    await attacker.api.post(
      `/deals/${(await defender.api.post(`${league.path}/deals`, offer)).id}/accept`,
    );

    const reopened = await reopen(league, signed);
    expect(reopened).toMatchObject({ status: 'reported', report: { version: 1, confirmedBy: [] } });
    expect(reopened.events.map(({ kind }: any) => kind)).toEqual([
      'deal_settled',
      'deal_proposed',
      'washup_closed',
      'washup_closed',
      'mission_confirmed',
    ]);
    expect(await rostersOf(attacker, defender)).toEqual(before);
    expect(await league.organizer.all(`${league.path}/deals`)).toEqual([]);
    expect(await attacker.api.all(`${attacker.path}/washups`)).toEqual([]);

    await attacker.api.post(`/missions/${signed.id}/confirm`, { side: 'attacker', version: 1 });
    await defender.api.post(`/missions/${signed.id}/confirm`, { side: 'defender', version: 1 });
    expect([(await attacker.settle(choices)).treasury, (await defender.settle()).treasury]).toEqual(
      [CLOSING.attacker, CLOSING.defender],
    );
  });

  it('keeps its dice, which a player cannot replace', async () => {
    const league = await newLeague(server);
    const [red, blue] = [
      await league.company('Red', ['scout']),
      await league.company('Blue', ['scout']),
    ];
    const wrecked = (rescueRolls?: number[]) =>
      reportOf({ defender: { units: [{ unitId: blue.units[0], fate: 'wrecked', rescueRolls }] } });
    const mission = await league.play(red, blue, wrecked());
    const { rescues } = mission.defender;
    for (let again = 0; again < 6; again++) {
      await reopen(league, mission);
      await expectRefusal(
        blue.api.put(
          `/missions/${mission.id}/report`,
          wrecked([(rescues[0].rolls[0].value % 6) + 1]),
        ),
        403,
        'forbidden',
      );
      expect(
        (await league.organizer.put(`/missions/${mission.id}/report`, wrecked())).defender.rescues,
      ).toEqual(rescues);
    }
  });

  it('is refused while another game is signed, and not once that is called off', async () => {
    const { league, attacker, mission } = await playWorkedExample(server);
    const next = await league.sign(attacker, await league.company('Third', ['scout']));
    const { errors } = await expectRefusal(reopen(league, mission), 409, 'cannot_rewind');
    expect(errors).toEqual([
      {
        pointer: `/events/${next.receipt.eventId}`,
        detail: expect.stringMatching(/signature for another game/),
      },
    ]);
    await league.organizer.post(`/missions/${next.id}/cancel`, { reason });
    expect((await reopen(league, mission)).status).toBe('reported');
    expect((await attacker.api.get(`/missions/${next.id}`)).status).toBe('cancelled');
  });
});

describe('rewinding', () => {
  it('brings back a folded company with its proposal and its captive, unless its owner runs another', async () => {
    const { league, attacker, defender } = await playWorkedExample(server);
    const proposal = await league.sign(attacker, defender, { attacker: { unitIds: null } });
    const before = await rostersOf(attacker, defender);
    const folded = await attacker.api.post(`${attacker.path}/fold`);
    const next = await attacker.api.post(`${league.path}/companies`, { name: 'Phoenix' });
    expect((await expectRefusal(rewind(league, folded), 409, 'cannot_rewind')).detail).toMatch(
      /Phoenix was founded/,
    );
    await attacker.api.post(`/companies/${next.id}/fold`);

    expect((await rewind(league, folded, '?dryRun=true')).changes).toEqual(
      expect.arrayContaining([
        'Taken back: Iron Magpies folded',
        'Iron Magpies: it is active',
        'Dust Devils: Crew 2 is captive',
      ]),
    );
    await rewind(league, folded);
    expect(await rostersOf(attacker, defender)).toEqual(before);
    expect((await attacker.api.get(`/missions/${proposal.id}`)).status).toBe('proposed');
    await expectRefusal(rewind(league, folded), 409, 'cannot_rewind');
  });

  it('gives no second roll of persuasion', async () => {
    const { league, attacker, defender } = await playWorkedExample(server, {
      rules: { rescue: { persuadeTarget: 1 } },
    });
    const captive = `/pilots/${defender.pilots[1]}`;
    await defender.api.post(`${captive}/give-up`);
    const before = await rostersOf(attacker, defender);
    const rolls = new Set();
    for (let again = 0; again < 6; again++) {
      const persuaded = await attacker.api.post(`${captive}/persuade`);
      rolls.add(persuaded.persuasion.roll);
      await rewind(league, persuaded);
    }
    expect(rolls.size).toBe(1);
    expect(await rostersOf(attacker, defender)).toEqual(before);
  });

  it('is stopped by a later change with another company, until that is taken back', async () => {
    const { league, attacker, defender } = await playWorkedExample(server);
    const adjusted = await league.organizer.post(`${defender.path}/adjustments`, {
      reason,
      cbills: 5,
    });
    const released = await attacker.api.post(`/pilots/${defender.pilots[1]}/release`);
    expect((await expectRefusal(rewind(league, adjusted), 409, 'cannot_rewind')).detail).toMatch(
      /involves another company/,
    );
    await rewind(league, released);
    expect((await rewind(league, adjusted)).events).toHaveLength(1);
    expect(await defender.treasury()).toBe(CLOSING.defender);
  });

  it("leaves other companies' offer lapsed, though a game that was called off lapsed it", async () => {
    const league = await newLeague(server);
    const [ours, seller, buyer] = [
      await league.company('Ours', ['scout']),
      await league.company('Seller', ['scout']),
      await league.company('Buyer'),
    ];
    const adjusted = await league.organizer.post(`${ours.path}/adjustments`, { reason, cbills: 5 });
    const sale = { kind: 'sale', unitId: seller.units[0], buyerId: buyer.id, price: 1000 };
    const offer = await seller.api.post(`${league.path}/deals`, { proposedBy: seller.id, ...sale });
    const game = await league.sign(ours, seller);
    await league.organizer.post(`/missions/${game.id}/cancel`, { reason });

    await rewind(league, adjusted);
    expect((await buyer.api.get(`/deals/${offer.id}`)).status).toBe('lapsed');
  });

  it('takes back a void, after which undo goes on from where it stood', async () => {
    const { league, attacker, defender, mission } = await playWorkedExample(server);
    const before = await rostersOf(attacker, defender);
    await rewind(league, await league.organizer.post(`/missions/${mission.id}/void`, { reason }));
    expect(await rostersOf(attacker, defender)).toEqual(before);
    const { event } = await defender.api.get(`${defender.path}/undoable`);
    expect((await defender.api.post(`/events/${event.id}/undo`)).changes).toContain(
      'Dust Devils: it has a wash-up open',
    );
  });

  it('is for an organizer, and not for what a company did by itself', async () => {
    const { league, attacker, mission } = await reportWorkedExample(server);
    await expectRefusal(
      attacker.api.post(`/missions/${mission.id}/reopen`, { reason }),
      403,
      'forbidden',
    );
    await expectRefusal(rewind(league, await attacker.settle()), 409, 'cannot_rewind');
  });
});
