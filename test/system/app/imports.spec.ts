import { newLeague } from '../../support/league';
import { chooseFile } from './desk-steps';
import { useApp } from './harness';

const app = useApp();

async function atDesk(screen: string) {
  const league = await newLeague(app.server);
  await league.design('sentry');
  const phone = await app.device(league.organizer.token);
  await phone.tap('Desk');
  await phone.tap(new RegExp(`^${screen}`));
  return { league, phone };
}

it('shows which prices a catalog would change, before it is stored', async () => {
  const { league, phone } = await atDesk('The catalog');
  await chooseFile(phone, 'Import a file', 'prices.csv', 'Name,Price\nSentry SNT-04,3500000\n');
  await phone.sees('1 new price');
  await phone.sees('Sentry SNT-04: from 3,231,527 to 3,500,000');
  await phone.expectSound('catalog-prices');
  expect(await league.organizer.all(`${league.path}/designs`)).toMatchObject([{ cost: 3_231_527 }]);
});
