import { newLeague } from '../../support/league';
import { CLOSING, playWorkedExample } from '../../support/worked-example';
import { type Device, useApp } from './harness';

const app = useApp();

async function workedExample() {
  const example = await playWorkedExample(app.server);
  const desk = await app.device(example.league.organizer.token);
  await desk.go(`/games/${example.mission.id}`);
  await desk.tap('Something is wrong');
  return { ...example, desk };
}

async function putRight(desk: Device, button: string, reason = 'A misread sheet') {
  await desk.sees('What will change');
  await desk.fill('The reason', reason);
  await desk.tap(button);
  await desk.page.locator('dialog').waitFor({ state: 'detached' });
}

it('amends who held the field, after saying what that changes', async () => {
  const { league, attacker, mission, desk } = await workedExample();
  await desk.sees('Or one of its steps');
  await desk.expectSound('mend-game');
  await desk.tap(/^A fact is wrong/);
  await desk.tap('Nobody');
  await desk.page.reload();
  await desk.expectSound('mend-amend');
  await desk.tap('See what changes');
  await desk.sees('The field is held by nobody, not the attacker');
  await desk.sees('-1,231,558 c-bills');
  await desk.sees('Shockwave SKW-2F joins the roster, a wreck');
  await desk.expectSound('mend-changes');
  await desk.page.setViewportSize({ width: 1200, height: 380 });
  await desk.tap('Amend it');
  expect(await attacker.treasury()).toBe(CLOSING.attacker);
  const reason = (await desk.page.getByLabel('The reason').boundingBox())!;
  const foot = (await desk.page.locator('dialog .foot').boundingBox())!;
  expect(reason.y + reason.height).toBeLessThanOrEqual(foot.y);

  await putRight(desk, 'Amend it', 'Both sides <b>left</b>');
  expect(await attacker.treasury()).toBe(CLOSING.attacker - 1_231_558);
  const { report } = await league.organizer.get(`/missions/${mission.id}`);
  expect(report).toEqual({ ...mission.report, fieldHeldBy: 'nobody', version: 2 });
  await desk.sees('“Both sides <b>left</b>”');
});

it('amends the pay and who had the bonus', async () => {
  const league = await newLeague(app.server);
  const one = await league.company('Ash Wolves', ['sentry']);
  const other = await league.company('Winter Kings', ['sentry', 'sentry']);
  const { id, attacker } = await league.play(one, other);
  await one.settle();
  await other.settle({ bonus: [other.pilots[0]] });
  const [before, { pilots }] = [await one.treasury(), await other.roster()];
  const desk = await app.device(league.organizer.token);
  await desk.go(`/desk/corrections/games/${id}/amend`);
  await desk.page.getByText('Employers, pay and salvage').click();
  await desk.fill('Ash Wolves: pay', String(attacker.pay + 1000));
  await desk.page.getByText('Bonus skill points').click();
  await desk.tap(`${pilots[1].name} Winter Kings`);
  await desk.expectSound('mend-terms');
  await desk.tap('See what changes');
  await putRight(desk, 'Amend it');
  expect(await one.treasury()).toBe(before + 1000);
  expect((await other.roster()).pilots.slice(0, 2)).toMatchObject([
    { skillPoints: pilots[0].skillPoints - 1 },
    { skillPoints: pilots[1].skillPoints + 1 },
  ]);
});

it('voids a game, and rewinds the void', async () => {
  const { defender, desk } = await workedExample();
  await desk.tap(/^It never happened/);
  await putRight(desk, 'Void it');
  expect(await defender.treasury()).toBe(18_274_973);

  await desk.tap('Something is wrong');
  await desk.tap(/^It did happen/);
  await putRight(desk, 'Rewind it');
  expect(await defender.treasury()).toBe(CLOSING.defender);
});

it('reopens a game, whose report can then be confirmed again', async () => {
  const { attacker, desk } = await workedExample();
  await desk.tap(/^It was confirmed too soon/);
  await desk.sees('Taken back');
  await desk.expectSound('mend-reopen');
  await putRight(desk, 'Reopen it');
  expect(await attacker.treasury()).toBe(16_074_972);
  await desk.tap('Something is wrong');
  await desk.sees('The report is wrong');
  await desk.expectSound('mend-unconfirmed');
  await desk.tap('The game');
  await desk.tap('Confirm for all');
  await desk.sees('Close 2 wash-ups');
});

it('names what is in the way, and leaves a unit as it is when asked', async () => {
  const league = await newLeague(app.server);
  const one = await league.company('Ash Wolves', ['sentry']);
  const other = await league.company('Winter Kings', ['sentry']);
  const { id } = await league.play(one, other);
  for (const company of [one, other]) await company.settle();
  await league.sign(one, other);
  const desk = await app.device(league.organizer.token);
  await desk.go(`/desk/corrections/games/${id}`);
  await desk.tap(/^It was confirmed too soon/);
  await desk.sees('is a signature for another game');
  await desk.expectSound('mend-blocked');
  await desk.tap('Close');

  await desk.tap(/^A fact is wrong/);
  const loser = desk.section('Winter Kings');
  await desk.tap('Wrecked', loser);
  await desk.tap('6', loser);
  await desk.tap('See what changes');
  await desk.sees('is signed for another game');
  await desk.expectSound('mend-leave');
  await desk.tap(/^Leave it as it is/);
  await putRight(desk, 'Amend it');
  expect((await league.organizer.get(`/missions/${id}`)).report.defender.units).toMatchObject([
    { fate: 'wrecked' },
  ]);
  expect((await other.roster()).units).toMatchObject([{ id: other.units[0] }]);
});

it('undoes a purchase and rewinds a fold, from the log', async () => {
  const league = await newLeague(app.server);
  const buyer = await league.company('Ash Wolves', ['sentry', 'shockwave']);
  const folded = await league.company('Winter Kings');
  await folded.api.post(`${folded.path}/fold`, {});
  const desk = await app.device(league.organizer.token);
  await desk.tap('Desk');
  await desk.tap(/^Something is wrong/);
  await desk.sees('Ash Wolves bought Sentry');
  await desk.expectSound('mend-log');
  await desk.tap(/^Ash Wolves bought Sentry/);
  await desk.tap(/^Undo a later step Ash Wolves bought Shockwave/);
  await putRight(desk, 'Undo it');
  await desk.sees('It is the latest step of Ash Wolves');
  await desk.expectSound('mend-event');
  expect(await desk.page.getByText('Rewind it').count()).toBe(0);
  await desk.tap(/^Undo it/);
  await putRight(desk, 'Undo it');
  expect((await buyer.roster()).units).toEqual([]);

  await desk.tap('Home');
  await desk.tap('All news');
  await desk.tap(/^Winter Kings folded/);
  await desk.tap(/^Rewind it/);
  await putRight(desk, 'Rewind it');
  expect((await folded.roster()).company.status).toBe('active');
});

it('keeps a correction open, with its reason, while others play on', async () => {
  const league = await newLeague(app.server);
  const buyer = await league.company('Ash Wolves', ['sentry']);
  const desk = await app.device(league.organizer.token);
  await desk.go('/desk/corrections');
  await desk.tap(/^Ash Wolves bought Sentry/);
  await desk.tap(/^Undo it/);
  await desk.fill('The reason', 'The wrong model');

  // The screen asks again whether the purchase rewinds, and is refused again.
  const asked = desk.page.waitForResponse(/\/rewind/);
  await league.company('Winter Kings');
  await asked;
  await desk.sees('What will change');
  await desk.tap('Undo it');
  await desk.page.locator('dialog').waitFor({ state: 'detached' });
  expect((await buyer.roster()).units).toEqual([]);
});

it('adjusts money, points, units and crews, and brings a lost unit back', async () => {
  const { league, defender, desk } = await workedExample();
  const [sentry, shockwave] = defender.units;
  const [commander] = (await defender.roster()).pilots;
  await desk.tap(/^Adjust Dust Devils/);
  await desk.sees('Its steps');
  await desk.expectSound('mend-company');

  await desk.tap(/^C-bills/);
  await desk.tap('Take');
  await desk.fill('How many c-bills', '157');
  await desk.sees('-157 c-bills, to 20,328,000');
  await putRight(desk, 'Adjust it');

  await desk.tap('Faction points');
  await desk.choose('Faction', 'Federated Suns');
  await desk.tap('Points to give or take: one more');
  await putRight(desk, 'Adjust it');

  await desk.tap(/^Bring back Shockwave/);
  await putRight(desk, 'Adjust it');

  await desk.tap(/^Sentry SNT-04/);
  await desk.tap('Gyro hits: one more');
  await desk.sees('What will change');
  await desk.expectSound('mend-unit');
  await putRight(desk, 'Adjust it');

  await desk.tap(new RegExp(`^${commander.name}`));
  await desk.tap('Gunnery: one fewer');
  await desk.sees('What will change');
  await desk.expectSound('mend-crew');
  await putRight(desk, 'Adjust it');

  await desk.tap('Grant a unit');
  await desk.tap(/^Sentry SNT-04/);
  await desk.sees('Its name');
  await desk.fill('Its name', 'Old Faithful');
  await putRight(desk, 'Adjust it');

  await desk.tap('Grant a crew');
  await desk.fill('Name', 'Ace');
  await putRight(desk, 'Adjust it');

  const { company, units, pilots, factionPoints } = await defender.roster();
  expect(company.treasury).toBe(20_328_000);
  expect(factionPoints).toContainEqual({ faction: 'Federated Suns', points: 1 });
  expect(units).toMatchObject([
    { id: sentry, damage: { gyroHits: 1 } },
    { id: shockwave, damage: { wrecked: true } },
    { name: 'Old Faithful' },
  ]);
  expect([pilots[0].gunnery, pilots.at(-1).name]).toEqual([commander.gunnery - 1, 'Ace']);

  const player = await app.device(defender.api.token);
  await player.go(defender.path);
  await player.sees('Paperwork');
  expect(await player.page.getByText('Something is wrong').count()).toBe(0);
  expect((await league.organizer.get(`${league.path}/verify`)).ok).toBe(true);
});
