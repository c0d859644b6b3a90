import { workbook } from '../../files/support';
import { newLeague } from '../../support/league';
import { chooseFile } from './desk-steps';
import { type Device, useApp } from './harness';

const app = useApp();

async function atDesk(screen: string) {
  const league = await newLeague(app.server);
  await league.design('sentry');
  const company = await league.company('Iron Magpies');
  const phone = await app.device(league.organizer.token);
  await phone.tap('Desk');
  await phone.tap(new RegExp(`^${screen}`));
  return { league, company, phone };
}

const columnsOn = (phone: Device) => phone.front.getByRole('cell').allInnerTexts();

it('shows which prices a catalog would change, before it is stored', async () => {
  const { league, phone } = await atDesk('The catalog');
  await chooseFile(phone, 'Import a file', 'prices.csv', 'Name,Price\nSentry SNT-04,3500000\n');
  await phone.sees('1 new price');
  await phone.sees('Sentry SNT-04: from 3,231,527 to 3,500,000');
  expect(await phone.section('The first rows, as read').last().innerText()).toMatch(
    /Sentry SNT-04\s+Mech · 40 t.*\s+3,500,000/,
  );
  expect(await columnsOn(phone)).toEqual(['Name', 'chassis', 'Price', 'cost']);
  await phone.expectSound('catalog-prices');
  expect(await league.organizer.all(`${league.path}/designs`)).toMatchObject([{ cost: 3_231_527 }]);
});

it("shows how a roster's sheet was read, before it is stored", async () => {
  const { company, phone } = await atDesk('Roster imports');
  const sheet = [
    ['Mech', 'Name', 'Skills (P/G)', 'Damage'],
    ['Sentry SNT-04 #2', 'Inés', '5/3', 'wrecked'],
    ['', 'Ravi', '6/4', ''],
  ];
  await chooseFile(phone, 'Import a roster', 'magpies.xlsx', await workbook(sheet));
  await phone.sees(/Inés, gunnery 3, piloting 5 · a wreck/);
  await phone.sees('Ravi, gunnery 4, piloting 6');
  await phone.sees('The sheet “Sheet 1”');
  expect((await columnsOn(phone)).slice(2, 6)).toEqual([
    'Name',
    'pilot',
    'Skills (P/G)',
    'piloting then gunnery',
  ]);
  await phone.expectSound('roster-reading');
  expect((await company.roster()).units).toEqual([]);
});
