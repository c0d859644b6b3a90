import { newLeague, reportOf } from '../../support/league';
import { type Device, LIVE_UPDATES, useApp } from './harness';
import { mark, phoneAt, reportAWin, rivals } from './scenes';

const app = useApp();

const button = (phone: Device, name: string) =>
  phone.page.getByRole('button', { name, exact: true });

/** Taps a button as soon as it can be tapped at all, as the second of two quick taps would. */
async function strayTapOn(phone: Device, name: string) {
  const tapWhenThere = (text: string) =>
    new Promise<void>((resolve) => {
      const look = () => {
        const found = [...document.querySelectorAll('button:enabled')].find(
          (each) => each.textContent === text,
        );
        if (!found) return void requestAnimationFrame(look);
        found.dispatchEvent(
          new MouseEvent('click', { detail: 1, bubbles: true, cancelable: true }),
        );
        resolve();
      };
      look();
    });
  await phone.page.evaluate(tapWhenThere, name);
  // A write would have been answered by the time that the button is steady again.
  await phone.page
    .locator('[aria-disabled=true], [aria-busy=true]')
    .first()
    .waitFor({ state: 'detached' });
}

describe('a second tap', () => {
  it('books no second stage', async () => {
    const { league, own, rival } = await rivals(app);
    await league.play(own, rival);
    const path = `/washups/${await own.washupId()}`;
    await own.settle({ through: 'faction_points' });
    const phone = await phoneAt(app, own, `${path}?by=stage`);
    await Promise.all([strayTapOn(phone, 'Book repairs'), phone.tap('Book upkeep')]);
    expect(await own.api.get(path)).toMatchObject({ nextStage: 'repairs' });
    await phone.tap('Book repairs');
    await phone.sees('5. Rescue');
  });

  it('confirms no report that has just been saved', async () => {
    const { league, own, rival } = await rivals(app);
    const { id } = await league.sign(own, rival);
    const phone = await phoneAt(app, own, `/games/${id}/report`);
    await reportAWin(phone);
    await Promise.all([strayTapOn(phone, 'Confirm'), phone.tap('Save and review')]);
    expect((await own.api.get(`/missions/${id}`)).report.confirmedBy).toEqual([]);
  });
});

it('holds a button that has been pushed aside, and asks before an offer is paid', async () => {
  const { league, own, rival } = await rivals(app, { deals: { trades: 'open' } });
  const offer = (body: object) =>
    rival.api.post(`${league.path}/deals`, { ...body, proposedBy: rival.id });
  const damage = { armorDamaged: true, engineHits: 1 };
  const units = [{ unitId: rival.units[0], damage }];
  await league.organizer.post(`${rival.path}/adjustments`, { reason: 'A fall', units });
  await rival.api.patch(`/units/${rival.units[0]}`, { name: 'As New' });
  await offer({ kind: 'sale', unitId: rival.units[0], buyerId: own.id, price: 10_000 });
  const phone = await phoneAt(app, own, `${own.path}/deals`);
  const { saleValue } = await own.api.get(`/units/${rival.units[0]}`);
  await phone.sees(`Sentry SNT-04 · Mech · 40 t · sells for ${saleValue.toLocaleString('en-US')}`);
  await phone.sees('armor damage · 1 engine hit');
  await button(phone, 'Decline').click({ trial: true });
  const before = await own.treasury();

  const held = phone.page.waitForFunction(
    () => document.querySelectorAll('button[aria-disabled=true]').length === 2,
  );
  const wager = { kind: 'payment', payerId: own.id, payeeId: rival.id, note: 'A wager' };
  await offer({ ...wager, price: 5_000_000 });
  await held;
  await phone.expectSound('offers');
  await phone.tap('Accept', phone.row('Deals', 'A wager'));
  await phone.sees('Iron Magpies pays Dust Devils 5,000,000 c-bills.');
  await phone.tap('Close');
  await phone.tap('Accept', phone.row('Deals', 'As New'));
  await phone.sees('Treasury after');
  await phone.expectSound('accept');
  expect(await own.treasury()).toBe(before);
  await phone.tap('Accept at 10,000');
  await phone.sees('Settled');
  expect(await own.treasury()).toBe(before - 10_000);
});

it.each([
  ['arrives', false],
  ['is held up', true],
])('confirms no report that changed while it was read, when the news %s', async (_, isHeldUp) => {
  const { league, own, rival } = await rivals(app);
  const path = `/missions/${(await league.sign(own, rival)).id}`;
  await rival.api.put(`${path}/report`, reportOf());
  const phone = await app.device(own.api.token);
  if (isHeldUp) await phone.page.route(LIVE_UPDATES, (route) => route.abort());
  await phone.go(path.replace('missions', 'games'));
  await phone.sees('The money');
  const units = [{ unitId: own.units[0], fate: 'wrecked', crew: 'killed' }];
  await rival.api.put(`${path}/report`, reportOf({ attacker: { units } }));

  if (isHeldUp) await phone.tap('Confirm');
  await phone.sees('The report has just changed.');
  expect(await button(phone, 'Confirm').count()).toBe(0);
  await phone.expectSound('report-changed');
  await phone.tap('See what changed');
  expect(await phone.front.getByRole('listitem').allInnerTexts()).toEqual([
    'Sentry SNT-04 (Iron Magpies): wrecked · crew killed\nwas unharmed',
  ]);
  await phone.expectSound('report-changes');
  expect((await own.api.get(path)).status).toBe('reported');
  await phone.tap('I have read it');
  await phone.tap('Confirm');
  await phone.sees('Go to the wash-up');
});

describe('when both phones mark one unit', () => {
  async function bothReporting({ isHeldUp }: { isHeldUp: boolean }) {
    const { league, own, rival } = await rivals(app);
    const { id } = await league.sign(own, rival);
    const [first, second] = await Promise.all([
      app.device(own.api.token),
      app.device(rival.api.token),
    ]);
    if (isHeldUp) await second.page.route(LIVE_UPDATES, (route) => route.abort());
    for (const phone of [first, second]) {
      await phone.go(`/games/${id}/report`);
      await reportAWin(phone);
    }
    const sentry = async () => (await own.api.get(`/missions/${id}`)).report.defender.units[0];
    const markOn = (phone: Device, ...taps: string[]) =>
      mark(phone, 'Dust Devils', 'Sentry SNT-04', ...taps);
    return { first, second, sentry, markOn };
  }

  it("keeps the marks of both, though the later had not heard of the other's", async () => {
    const { first, second, sentry, markOn } = await bothReporting({ isHeldUp: true });
    await markOn(first, 'Wrecked', 'Gyro hits: one more');
    await markOn(second, 'Armor');
    await first.tap('Save and review');
    await first.sees('The money');
    await second.tap('Save and review');
    await second.sees('The report changed meanwhile');
    await second.tap('Save and review');
    await second.sees('The money');
    expect(await sentry()).toMatchObject({
      fate: 'wrecked',
      damage: { armorDamaged: true, gyroHits: 1 },
    });
  });

  it('does not bring back a mark that both made, and that the other has since taken off', async () => {
    const { first, second, sentry, markOn } = await bothReporting({ isHeldUp: false });
    for (const phone of [first, second]) await markOn(phone, 'Wrecked');
    await first.tap('Save and review');
    await second.sees('Nothing is left to save.');
    await first.tap('Change the report');
    await markOn(first, 'Survived');
    await first.tap('Save and review');
    await second.tap('See what changed');
    await second.sees('was wrecked');
    await second.tap('I have read it');
    await markOn(second, 'Armor');
    await second.tap('Save and review');
    await second.sees('The money');
    expect(await sentry()).toMatchObject({ fate: 'survived', damage: { armorDamaged: true } });
  });

  it('sends no rescue die for a crew that the other has marked as killed', async () => {
    const { first, second, sentry, markOn } = await bothReporting({ isHeldUp: false });
    await markOn(first, 'Wrecked');
    await first.tap('Save and review');
    await second.sees('Rescue die');
    await markOn(second, '5');
    await first.tap('Change the report');
    await markOn(first, 'Killed');
    await first.tap('Save and review');
    await second.tap('See what changed');
    await second.tap('I have read it');
    await second.tap('Save and review');
    await second.sees('The money');
    expect(await sentry()).toMatchObject({ crew: 'killed', rescueRolls: [] });
  });

  it.each([
    ['Keep mine', 1],
    ['Take theirs', 2],
  ])('shows a true clash, and settles it by %s', async (choice, engineHits) => {
    const { first, second, sentry, markOn } = await bothReporting({ isHeldUp: false });
    await markOn(first, 'Engine hits: one more', 'Engine hits: one more', 'Internal');
    await markOn(second, 'Engine hits: one more', 'Armor');
    await first.tap('Save and review');
    await second.sees('Somebody has saved other marks than yours.');
    expect(await button(second, 'Save and review').count()).toBe(0);
    await second.tap('Choose');
    await second.sees('They saved engine hits: 2.');
    await second.sees('You marked engine hits: 1.');
    await second.expectSound('clash');
    await second.tap(choice);
    await second.tap('Save and review');
    await second.sees('The money');
    expect((await sentry()).damage).toMatchObject({
      engineHits,
      armorDamaged: true,
      internalDamaged: true,
    });
  });
});

it('finds no clash where two phones agree on troops or on a wreck, and saves fewer losses', async () => {
  const league = await newLeague(app.server);
  const own = await league.company('Iron Magpies', ['squad', 'squad']);
  const designId = await league.design('sentry');
  const { id } = await own.api.post(`${league.path}/missions`, {
    ...{ type: 'open_engagement', size: 'small', defender: { guest: 'Pirates' } },
    attacker: { companyId: own.id, employer: 'Liao', unitIds: own.units },
  });
  const phone = await phoneAt(app, own, `/games/${id}/report`);
  for (const [place, lost] of [4, 3].entries()) {
    const squad = phone.group('Sample Squad').nth(place);
    for (let taps = 0; taps < lost; taps += 1) await phone.tap('Troopers lost: one more', squad);
  }
  await phone.tap('Add a wreck');
  await phone.tap(/^Sentry SNT-04/);
  const units = own.units.map((unitId) => ({ unitId, damage: { troopersLost: 4 } }));
  const wrecks = [{ designId, name: 'Sentry SNT-04' }];
  await own.api.put(
    `/missions/${id}/report`,
    reportOf({ attacker: { units }, defender: { wrecks } }),
  );

  await phone.tap('Choose');
  expect(await phone.front.locator('p').allInnerTexts()).toEqual([
    'They saved troopers lost: 4.',
    'You marked troopers lost: 3.',
  ]);
  await phone.tap('Keep mine');
  await phone.tap('Save and review');
  await phone.sees('The money');
  const { report } = await own.api.get(`/missions/${id}`);
  expect(report.attacker.units.map(({ fate }: any) => fate)).toEqual(['annihilated', 'survived']);
  expect(report.defender.wrecks).toHaveLength(1);
});
