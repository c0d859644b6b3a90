import { readFileSync } from 'node:fs';
import { reportOf } from '../../support/league';
import { chooseFile } from './desk-steps';
import { type Device, useApp } from './harness';
import { mark, phoneAt, reportAWin, rivals } from './scenes';

const app = useApp();

const isTicked = (phone: Device, name: RegExp) =>
  phone.page.getByRole('checkbox', { name }).isChecked();

describe('a wash-up', () => {
  it('keeps its ticks through an undo and into the preview of the rest', async () => {
    const { league, own, rival } = await rivals(app);
    const units = own.units.map((unitId) => ({ unitId, damage: { armorDamaged: true } }));
    await league.play(own, rival, { attacker: { units } });
    await own.settle({ through: 'upkeep' });
    const phone = await phoneAt(app, own, `/washups/${await own.washupId()}?by=stage`);
    await phone.tap(/^Repair Sample Scout/);
    await phone.tap('Book repairs');
    await phone.sees('5. Rescue');
    await phone.tap('Undo');
    await phone.sees('4. Repairs');
    expect(await isTicked(phone, /^Repair Sample Scout/)).toBe(false);

    await phone.tap('Preview the rest by default');
    await phone.sees('Your choices for repairs are kept.');
    await phone.sees('Sample Scout S-1 is left unrepaired');
    expect(await phone.section('3. Upkeep').locator('.tag').textContent()).toBe('Booked');
    expect(await phone.section('4. Repairs').locator('.tag').textContent()).toBe('Preview');
    await phone.expectSound('washup-rest');
    await phone.tap('Book all this');
    await phone.sees('Closing treasury');
    expect((await own.roster()).units.map(({ repairBill }: any) => repairBill > 0)).toEqual([
      false,
      true,
    ]);
  });

  it('ticks every step of training that it books', async () => {
    const { league, own, rival } = await rivals(app);
    await league.play(own, rival);
    const pilots = [{ pilotId: own.pilots[4], skillPoints: 20 }];
    await league.organizer.post(`${own.path}/adjustments`, { reason: 'A course', pilots });
    await own.settle({ through: 'skill_points' });
    const phone = await phoneAt(app, own, `/washups/${await own.washupId()}?by=stage`);
    await phone.sees(/^Training, Crew 5/);
    const ticked = await phone.page.locator('label:has(:checked) bdi').allInnerTexts();
    expect(ticked.length).toBeGreaterThan(1);
    await phone.expectSound('washup-training');
    await phone.tap('Book training');
    await phone.sees('11. Recruiting');
    const booked = await own.ledger('?category=training');
    expect(
      booked.map(({ explanation }) =>
        explanation.replace(/^Training, (.*): (\w+) \d to (\d).*/, 'Train $1 to $2 $3'),
      ),
    ).toEqual(ticked);
  });

  it('is closed from the desk with all that its defaults do in sight', async () => {
    const { league, own, rival } = await rivals(app);
    const { id } = await league.play(own, rival);
    const desk = await phoneAt(app, { api: league.organizer }, `/desk/games/${id}`);
    await desk.tap('Close 2 wash-ups');
    await desk.expectSound('close-washups');
    expect(await desk.front.innerText()).toMatch(/leave older damage.*train the crews that must/);
  });
});

describe('a report', () => {
  async function signedGame() {
    const scene = await rivals(app);
    const { id } = await scene.league.sign(scene.own, scene.rival);
    return { ...scene, id, phone: await phoneAt(app, scene.own, `/games/${id}/report`) };
  }

  it('says, clear of the bar, that a file matched no unit', async () => {
    const { phone } = await signedGame();
    const strangers = readFileSync('test/fixtures/files/worked-example.mul', 'utf8').replace(
      /chassis="/g,
      '$&Other ',
    );
    await chooseFile(phone, 'Fill in from a MegaMek file', 'other.mul', strangers);
    await phone.sees('No unit in the file is in this game, so nothing was filled in.');
    await phone.page.waitForFunction(() => {
      const [notice, bar] = ['.notice [role=status]', '.bar'].map((each) =>
        document.querySelector(each)!.getBoundingClientRect(),
      );
      return notice!.top >= 0 && notice!.bottom <= bar!.top;
    });
    await phone.expectSound('file-unmatched');
    expect(await phone.page.getByText('Throw my changes away').count()).toBe(0);
  });

  it('mentions an unsent change where it is confirmed', async () => {
    const { phone, rival, id } = await signedGame();
    await mark(phone, 'Iron Magpies', 'Sentry SNT-04', 'Armor');
    await rival.api.put(`/missions/${id}/report`, reportOf());
    await phone.tap('The game');
    await phone.sees('Your changes to the report are not sent.');
    await phone.expectSound('unsent');
    await phone.tap('Change the report');
    await phone.tap('Throw my changes away');
    await phone.tap('Review');
    await phone.sees('The money');
    expect(await phone.page.getByText('are not sent').count()).toBe(0);
  });

  it('is not saved with a pay that is no number, and reads one with a comma', async () => {
    const { phone, own, id } = await signedGame();
    await reportAWin(phone);
    await phone.unfold('Pay for a partial success');
    await phone.fill("Attacker's pay, %", 'half');
    await phone.unfold('Pay for a partial success');
    await phone.tap('Save and review');
    await phone.sees('That is not a number.');
    await phone.expectSound('not-a-number');
    expect((await own.api.get(`/missions/${id}`)).report).toBeNull();
    await phone.fill("Attacker's pay, %", '62,5');
    await phone.tap('Save and review');
    await phone.sees('paid 62.5%');
  });
});

it("reads the shop's filters as they are typed", async () => {
  const { own } = await rivals(app);
  const phone = await phoneAt(app, own, `${own.path}/shop`);
  await phone.unfold('Filter and sort');
  await phone.front.getByLabel('Tons up to').pressSequentially('22,5');
  await phone.page.getByText('Sentry SNT-04').waitFor({ state: 'detached' });
  await phone.sees('Sample Scout');
  expect(phone.page.url()).toContain('maxTons=22.5');
});

it('leaves an employer to be named at signing, and gives a new size its own pay', async () => {
  const { league, own, rival } = await rivals(app);
  const unsigned = { unitIds: undefined };
  const { id } = await league.sign(own, rival, {
    attacker: unsigned,
    defender: { ...unsigned, pay: 1_000_000 },
  });
  const phone = await phoneAt(app, own, `/games/${id}/terms`);
  await phone.choose("Attacker's employer", 'Named at signing');
  await phone.tap('Large');
  await phone.fill("Defender's pay", '');
  await phone.page.waitForFunction(() =>
    [...document.querySelectorAll('input')].some(({ value }) => value === '7000000'),
  );
  await phone.expectSound('terms');
  await phone.tap('Change the terms');
  await phone.sees('Pick your force');
  expect(await own.api.get(`/missions/${id}`)).toMatchObject({
    attacker: { employer: null, pay: 7_000_000 },
    defender: { employer: 'Draconis Combine', pay: 7_000_000 },
  });

  await phone.tap('Change the terms');
  await phone.fill("Attacker's pay", '4,500,000');
  await phone.tap('Change the terms');
  await phone.sees('4,500,000 c-bills');
});

it('shows how a persuasion ended though its answer was lost, and gives a defector a name of its own', async () => {
  const { league, own, rival } = await rivals(app, { rescue: { persuadeTarget: 1 } });
  const units = [{ unitId: rival.units[1], fate: 'abandoned', rescueRolls: [1] }];
  await league.play(own, rival, { defender: { units } });
  await Promise.all([own.settle(), rival.settle()]);
  await rival.api.post(`/pilots/${rival.pilots[1]}/give-up`);
  const phone = await phoneAt(app, own, `${own.path}/deals`);
  await phone.loseAnswers(/\/persuade$/);
  await phone.tap('Try to persuade');
  await phone.tap('Make the one attempt');
  await phone.sees(/^Persuasion rolled \d .*Crew 2 joins the captor/);
  await phone.expectSound('persuaded');
  expect((await own.api.get(`/pilots/${rival.pilots[1]}`)).name).toBe('Crew 2 (2)');
});

it('asks before the next turn drops a morale check', async () => {
  const { league, own, rival } = await rivals(app);
  await league.sign(own, rival);
  const phone = await phoneAt(app, own, '/table');
  await phone.tap(/^Sentry SNT-04/);
  await phone.tap('Hit by an inferno');
  await phone.sees('Check for the inferno');
  await phone.tap('Next turn');
  await phone.expectSound('check-due');
  await phone.tap('Go back and roll it');
  expect(await isTicked(phone, /^Hit by an inferno/)).toBe(true);
  await phone.tap('Next turn');
  await phone.tap('Skip the check');
  await phone.sees('No check is due.');
});

it('opens no review over a number that could not be read', async () => {
  const { league, own, rival } = await rivals(app);
  const { id } = await league.play(own, rival, { attacker: { payPercent: 50 } });
  const desk = await phoneAt(app, { api: league.organizer }, `/desk/corrections/games/${id}/amend`);
  await desk.unfold('Pay for a partial success');
  await desk.fill("Attacker's pay, %", 'most');
  await desk.tap('See what changes');
  await desk.sees('That is not a number.');
  expect(await desk.page.locator('dialog').count()).toBe(0);
});
