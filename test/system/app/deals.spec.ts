import { crowdedLeague, LONG } from './crowded';
import { useApp } from './harness';

const app = useApp();

/** Two phones at their deals, after a game in which the rival lost three units and their crews. */
async function afterARout() {
  const { league, own, rival } = await crowdedLeague(app.server);
  for (const [index, name] of ['Grit', 'Mirage', 'Dune', 'Flint'].entries()) {
    await rival.api.patch(`/pilots/${rival.pilots[index]}`, { name });
  }
  const lost = rival.units
    .slice(1)
    .map((unitId) => ({ unitId, fate: 'abandoned', rescueRolls: [1] }));
  await league.play(
    own,
    rival,
    { defender: { units: lost } },
    { attacker: { salvageRights: 100 } },
  );
  await rival.settle();
  await own.settle({ repair: [] });
  const [ines, tom] = await Promise.all([app.device(own.api.token), app.device(rival.api.token)]);
  return { league, own, rival, ines, tom };
}

it('ransoms and releases captives, and tries to win one over', async () => {
  const { own, rival, ines, tom } = await afterARout();
  await tom.expectSound('home-captives');
  await tom.go(`${rival.path}/deals`);
  await ines.go(`${own.path}/deals`);
  await tom.expectSound('captives-taken');
  const before = await rival.treasury();

  await tom.tap('Offer a ransom', tom.row('Captives', 'Mirage'));
  await tom.fill('Price', '250000');
  await tom.expectSound('ransom');
  await tom.tap('Send the offer');
  await ines.sees('+250,000');
  await ines.expectSound('captives-held');
  await ines.tap('Accept');
  await ines.tap('Accept at 250,000');
  await tom.sees('Settled');
  expect(await rival.treasury()).toBe(before - 250_000);

  await ines.tap('Release', ines.row('Captives', 'Dune'));
  await ines.tap('Let them go');
  await tom.tap('Give up', tom.row('Captives', 'Flint'));
  await tom.tap('Give them up');
  await ines.tap('Try to persuade');
  await ines.expectSound('persuade');
  await ines.tap('Make the one attempt');
  const told = await ines.page.getByText(/^Persuasion rolled/).innerText();
  const isWonOver = told.includes('rolled 6');
  await tom.sees(isWonOver ? 'Flint joins the captor' : 'Flint leaves the campaign');
  const names = async (company: typeof own) =>
    (await company.roster()).pilots
      .filter(({ status }: any) => status === 'active')
      .map(({ name }: any) => name);
  expect(await names(rival)).toEqual(expect.arrayContaining(['Mirage', 'Dune']));
  expect((await names(own)).includes('Flint')).toBe(isWonOver);
});

it('buys salvage back, and makes, declines and withdraws trades', async () => {
  const { league, own, rival, ines, tom } = await afterARout();
  await tom.go(`${rival.path}/deals`);
  await ines.go(`${own.path}/deals`);
  await tom.tap('Name a price', tom.row('Make an offer', 'Sample Tank'));
  await tom.fill('Price', '500000');
  await tom.tap('Send the offer');
  await ines.tap('Accept');
  await ines.tap('Accept at 500,000');
  await tom.sees('Settled');
  expect((await rival.roster()).units.map(({ id }: any) => id)).toContain(rival.units[3]);

  await ines.tap('Sell a unit');
  await ines.page.getByLabel('Unit', { exact: true }).selectOption({ index: 1 });
  await ines.choose('Buyer', LONG.rival);
  await ines.fill('Price', '9000000');
  await ines.expectSound('sale');
  await ines.tap('Send the offer');
  await tom.tap('Decline');
  await ines.sees('Declined');

  await tom.tap('Bid for a unit');
  await tom.choose('Seller', LONG.company);
  await tom.page.getByLabel('Unit', { exact: true }).selectOption({ index: 1 });
  await tom.fill('Price', '1');
  await tom.tap('Send the offer');
  await tom.sees('The offer is made');
  await tom.page.locator('dialog').waitFor({ state: 'detached' });
  await tom.tap('Withdraw');
  await ines.sees('Withdrawn');

  await ines.tap('A payment');
  await ines.choose('Company', LONG.rival);
  await ines.tap('They pay us');
  await ines.fill('What for', 'A wager on the third game');
  await ines.fill('Price', '1000');
  await ines.expectSound('payment');
  await ines.tap('Send the offer');
  await tom.tap('Accept');
  await tom.tap('Accept at 1,000');
  await ines.sees('Awaiting approval');
  await ines.expectSound('deals');
  expect(await ines.section('Deals').locator('s').allInnerTexts()).toEqual(['1', '9,000,000']);
  expect(await league.organizer.all(`${league.path}/deals`)).toMatchObject([
    { kind: 'buy_back', status: 'settled', price: 500_000 },
    { kind: 'sale', status: 'declined', unitId: own.units[0], payerId: rival.id },
    { kind: 'sale', status: 'withdrawn', unitId: own.units[0], payerId: rival.id },
    { kind: 'payment', status: 'awaiting_approval', payerId: rival.id, price: 1000 },
  ]);
});
