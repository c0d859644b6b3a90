import { nightOf, tableOf } from '../../seasons/club';
import { reportOf } from '../../support/league';
import { useApp } from './harness';
import { phoneAt, rivals } from './scenes';

const app = useApp();

it("charts the season's points and a company's treasury", async () => {
  const { league, own, rival } = await rivals(app);
  const treasuries = [];
  for (const outcome of ['failure', 'draw']) {
    const night = nightOf([own, rival], { tables: [tableOf(own, rival)] });
    const [{ missionId }] = (await league.organizer.post(`${league.path}/rounds`, night)).tables;
    const forces = { attacker: { unitIds: own.units }, defender: { unitIds: rival.units } };
    await league.organizer.patch(`/missions/${missionId}`, forces);
    const report = reportOf({
      attacker: outcome === 'draw' ? { outcome } : {},
      defender: { outcome },
    });
    await league.organizer.put(`/missions/${missionId}/report`, report);
    treasuries.push((await own.settle()).treasury.toLocaleString('en-US'));
    await rival.settle();
  }
  const phone = await phoneAt(app, own, '/standings');
  const figuresIn = (title: string) =>
    phone.section(title).getByRole('img').first().getAttribute('aria-label');
  expect(await figuresIn('The season')).toBe('Start: 0; Round 1: 3; Now: 4');
  await phone.sees('Red is Iron Magpies. Dashed is Dust Devils');
  await phone.expectSound('season-chart');
  await phone.go(own.path);
  const [first, second] = treasuries;
  expect(await figuresIn('The treasury')).toBe(
    `Start: 30,000,000; Game 1: ${first}; Game 2: ${second}; Now: ${second}`,
  );
  await phone.expectSound('treasury-chart');
});

it('keeps the scenarios of other games behind one line', async () => {
  const phone = await phoneAt(app, (await rivals(app)).own, '/table');
  const offered = () =>
    phone.section('Start a scenario').getByRole('link').locator('bdi').allInnerTexts();
  await phone.sees('Scenarios of other games');
  expect(await offered()).toEqual(['Rescue']);
  await phone.expectSound('table-front');
  await phone.unfold('Scenarios of other games');
  expect((await offered()).sort()).toEqual(['Bidding War', 'Cutthroat', 'Rescue']);
});

it('names what an adjustment changed, prices no unit that is gone, and offers no forbidden trade', async () => {
  const { league, own } = await rivals(app, { deals: { trades: 'off' } });
  await league.organizer.post(`${own.path}/adjustments`, {
    reason: 'A prize',
    factionPoints: [{ faction: 'Davion', points: 2 }],
    pilots: [{ pilotId: own.pilots[1], skillPoints: 1 }],
  });
  await own.api.post(`/units/${own.units[1]}/sell`);
  const phone = await phoneAt(app, own, `${own.path}/ledger?of=faction_points`);
  await phone.sees('Adjustment, Federated Suns');
  await phone.tap('Skill points');
  await phone.sees('Adjustment, Crew 2');
  await phone.expectSound('adjustment-line');

  await phone.go(`/units/${own.units[1]}`);
  await phone.sees('Iron Magpies sold');
  await phone.expectSound('unit-gone');
  expect(await phone.page.locator('dt').allTextContents()).toEqual(['Cost']);

  await phone.go(`${own.path}/deals`);
  await phone.expectSound('trades-off');
  expect(await phone.page.locator('main').getByRole('button').count()).toBe(0);
  await league.changeRules({ deals: { trades: 'open' } });
  await phone.offers('Sell a unit');
});

it('gives a change of rules once in the audit, and as a sentence', async () => {
  const { league } = await rivals(app);
  const { factions } = (await league.organizer.get(`${league.path}/rulebook`)).rules;
  await league.changeRules({
    factions: [...factions, { name: 'Pirates', aliases: ['Bandits'], groups: [] }],
  });
  const desk = await phoneAt(app, { api: league.organizer }, '/desk/audit');
  await desk.sees('Factions: adds Pirates (aliases: Bandits)');
  await desk.expectSound('audit-once');
  expect(await desk.page.getByText('adds Pirates').count()).toBe(1);
});
