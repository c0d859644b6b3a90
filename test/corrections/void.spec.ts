import { expectRefusal } from '../support/expect';
import { newLeague, TestCompany, TestLeague } from '../support/league';
import { useServer } from '../support/server';
import { reportWorkedExample, workedExampleIn } from '../support/worked-example';

const server = useServer();

const voidGame = ({ league, mission }: { league: TestLeague; mission: any }, more = {}) =>
  league.organizer.post(`/missions/${mission.id}/void`, { reason: 'Entered twice', ...more });

/** The worked example, in which the attacker salvages the Shockwave whole. Both have settled. */
async function salvagedWhole() {
  const example = await workedExampleIn(await newLeague(server));
  const { league, attacker, defender, report } = example;
  const mission = await league.play(attacker, defender, report, {
    attacker: { salvageRights: 100 },
  });
  await attacker.settle();
  await defender.settle();
  const deal = async (terms: object) => {
    const { id } = await defender.api.post(`${league.path}/deals`, {
      ...terms,
      proposedBy: defender.id,
    });
    await attacker.api.post(`/deals/${id}/accept`);
  };
  return { ...example, mission, deal, wreck: defender.units[1]!, captive: defender.pilots[1]! };
}

const OPENING = [16_074_972, 18_274_973];
const treasuriesOf = ({ attacker, defender }: Record<'attacker' | 'defender', TestCompany>) =>
  Promise.all([attacker.treasury(), defender.treasury()]);

describe('voiding a game', () => {
  it("leaves each treasury at its opening plus a later game's change, and the Shockwave whole", async () => {
    const example = await reportWorkedExample(server);
    const { league, attacker, defender } = example;
    await Promise.all([attacker.settle(), defender.settle()]);
    await league.play(attacker, defender);
    const later = [await attacker.settle(), await defender.settle()];

    expect((await voidGame(example)).status).toBe('voided');
    expect(await treasuriesOf(example)).toEqual(
      later.map(
        ({ treasury, openingTreasury }, place) => OPENING[place]! + treasury - openingTreasury,
      ),
    );
    const { units, pilots, factionPoints, company } = await defender.roster();
    expect(units[1]).toMatchObject({
      id: defender.units[1],
      pilotId: defender.pilots[1],
      deployable: true,
    });
    expect(pilots.slice(0, 2)).toMatchObject([
      { skillPoints: 2 },
      { status: 'active', skillPoints: 0 },
    ]);
    expect([factionPoints, company.gamesPlayed]).toEqual([
      [{ faction: 'Draconis Combine', points: -2 }],
      2,
    ]);
    expect(await league.organizer.all(`${league.path}/standings`)).toMatchObject([
      { games: 1 },
      { games: 1 },
    ]);
    await expectRefusal(voidGame(example), 409, 'mission_state');
  });

  it('ends wash-ups that are still open', async () => {
    const example = await reportWorkedExample(server);
    await example.attacker.settle({ through: 'repairs' });
    await voidGame(example);
    expect(await treasuriesOf(example)).toEqual(OPENING);
    for (const { roster } of [example.attacker, example.defender]) {
      const { company, units } = await roster();
      expect([company.openWashupId, units.filter(({ deployable }: any) => !deployable)]).toEqual([
        null,
        [],
      ]);
    }
  });

  it('refunds a ransom, a buy-back and the repair of what came back', async () => {
    const example = await salvagedWhole();
    await example.deal({ kind: 'ransom', pilotId: example.captive, price: 250_000 });
    await example.deal({ kind: 'buy_back', unitId: example.wreck, price: 900_000 });
    await example.defender.api.post(`/units/${example.wreck}/repair`);
    await voidGame(example);
    expect(await treasuriesOf(example)).toEqual(OPENING);
  });

  it('takes the proceeds of a unit that was never its own, and brings a defector home', async () => {
    const example = await salvagedWhole();
    const { league, attacker, defender, wreck, captive } = example;
    await attacker.api.post(`/units/${wreck}/sell`);
    await defender.api.post(`/pilots/${captive}/give-up`);
    await league.organizer.post(`/pilots/${captive}/persuade`, { roll: 6 });
    await voidGame(example);
    expect(await treasuriesOf(example)).toEqual(OPENING);
    expect((await defender.roster()).units[1]).toMatchObject({
      id: wreck,
      pilotId: captive,
      deployable: true,
    });
    for (const { api, path } of [attacker, defender]) {
      expect((await api.get(`${path}/ledger/verify`)).ok).toBe(true);
    }
  });

  it('names what is in the way, and leaves that when asked', async () => {
    const example = await salvagedWhole();
    const { league, attacker, wreck } = example;
    await attacker.api.post(`/units/${wreck}/repair`);
    await attacker.api.post(`/units/${wreck}/upgrade`, {
      designId: await league.design('shockwave4G'),
    });
    const { errors } = await expectRefusal(voidGame(example), 409, 'cannot_amend');
    expect(errors).toEqual([
      { pointer: `/units/${wreck}`, detail: expect.stringMatching(/has been upgraded since/) },
    ]);
    expect((await voidGame(example, { leave: [wreck] })).warnings).toContainEqual(
      expect.objectContaining({ code: 'left_as_it_is' }),
    );
    expect((await attacker.api.get(`/units/${wreck}`)).companyId).toBe(attacker.id);
  });

  it('takes back the latest training of a crew that has spent the points', async () => {
    const league = await newLeague(server, { rules: { skills: { participationPoints: 7 } } });
    const [red, blue] = [
      await league.company('Red', [['scout', 4]]),
      await league.company('Blue', ['scout']),
    ];
    const mission = await league.play(red, blue);
    const [crew] = red.pilots.slice(4);
    await red.settle({ train: ['piloting', 'gunnery'].map((skill) => ({ pilotId: crew, skill })) });
    expect(await red.api.get(`/pilots/${crew}`)).toMatchObject({
      gunnery: 4,
      piloting: 5,
      skillPoints: 2,
    });
    await league.organizer.post(`${red.path}/adjustments`, {
      reason: 'A prize',
      pilots: [{ pilotId: crew, skillPoints: 3 }],
    });
    await voidGame({ league, mission });
    // Of 5 points, 8 go back; the step in gunnery is refunded at 4, and that in piloting stands.
    expect(await red.api.get(`/pilots/${crew}`)).toMatchObject({
      gunnery: 5,
      piloting: 5,
      skillPoints: 1,
    });
  });
});
