import { newLeague } from '../../support/league';
import { chooseFile, copiedLink, downloaded } from './desk-steps';
import { useApp } from './harness';

const app = useApp();

async function atDesk(token: string | null, screen: string) {
  const device = await app.device(token);
  await device.tap('Desk');
  await device.tap(new RegExp(`^${screen}`));
  return device;
}

const PRICES = `chassis,model,type,tons,cost,tech,paint
Sample Walker,W-1,mech,55,4000000,IS,red
Sample Runner,R-1,mech,20,1500000,Clan,
Sample Ghost,,mech,30,,IS,
`;

it('previews and imports a catalog, and prices, bans and adds designs', async () => {
  const { organizer, path } = await newLeague(app.server);
  const phone = await atDesk(organizer.token, 'The catalog');
  await chooseFile(phone, 'Import a file', 'bad.csv', PRICES.replace('4000000', 'lots'));
  await phone.sees('Line 2: cost "lots" is not a number');
  await phone.tap('Close');
  await chooseFile(phone, 'Import a file', 'prices.csv', PRICES);
  await phone.sees('"Sample Ghost": the cost is unknown');
  expect(await phone.fact('New')).toBe('2');
  await phone.expectSound('catalog-preview');
  expect(await organizer.all(`${path}/designs`)).toEqual([]);
  await phone.tap('Import it');
  await phone.sees('The catalog is imported');

  await phone.tap(/^Sample Walker/);
  await phone.fill('Cost in c-bills', '4100000');
  await phone.tap('Banned from the market');
  await phone.tap('Save');
  await phone.sees('Saved');
  await phone.tap('Add one by hand');
  await phone.fill('Chassis', 'Sample Truck');
  await phone.choose('Type', 'Vehicle');
  await phone.choose('Moves as', 'Wheeled');
  await phone.fill('Tons', '12.5');
  await phone.fill('Cost in c-bills', '90000');
  await phone.page.getByText('Year, sellers and equipment').click();
  await phone.page.getByLabel('Sold by').pressSequentially('Davion, Free Worlds League');
  await phone.expectSound('design');
  await phone.tap('Add it');
  await phone.sees('Added to the catalog');
  await phone.expectSound('catalog');
  expect(await organizer.all(`${path}/designs?q=sample`)).toEqual(
    expect.arrayContaining([
      expect.objectContaining({ model: 'W-1', cost: 4_100_000, banned: true }),
      expect.objectContaining({ tons: 12.5, factions: ['Davion', 'Free Worlds League'] }),
    ]),
  );
  expect(String(await downloaded(phone, 'Download the catalog'))).toContain('4100000');
});

it('shows how far a file has got on slow wifi', async () => {
  const { organizer } = await newLeague(app.server);
  const phone = await atDesk(organizer.token, 'The catalog');
  const network = await phone.page.context().newCDPSession(phone.page);
  const limit = (uploadThroughput: number) =>
    network.send('Network.emulateNetworkConditions', {
      offline: false,
      latency: 0,
      downloadThroughput: -1,
      uploadThroughput,
    });
  const rows = Array.from(
    { length: 2000 },
    (_, row) => `Sample Walker,W-${row},mech,55,4000000,IS,\n`,
  );
  await network.send('Network.enable');
  await limit(10_000);
  await chooseFile(phone, 'Import a file', 'long.csv', PRICES + rows.join(''));
  await phone.sees(/Sending: [1-9]\d?%/);
  await limit(-1);
  await phone.sees('Import it');
  expect(await phone.fact('New')).toBe('2,001');
});

it('replaces a lost phone, changes a role, and adds a player with none', async () => {
  const league = await newLeague(app.server);
  const morgan = await league.member('player', 'Morgan');
  await league.company('Iron Magpies', [], morgan);
  const phone = await atDesk(league.organizer.token, 'Members');
  await phone.tap('Add by name');
  await phone.fill('Name', 'Robin');
  await phone.tap('Add the player');
  await phone.sees('Added');
  await phone.expectSound('members');

  await phone.tap(/^Morgan/);
  await phone.tap('Sign out that device');
  await phone.tap('Sign it out');
  await phone.sees('None is signed in.');
  expect((await morgan.api.send('GET', '/me')).status).toBe(401);
  await phone.tap('Sign a phone in');
  const replacement = await app.device();
  await replacement.page.goto(await copiedLink(phone));
  await replacement.tap('Join');
  await replacement.sees('Iron Magpies');
  await phone.tap('Close');

  await phone.tap('Auditor');
  await phone.tap('Save');
  await phone.sees('Saved');
  await phone.expectSound('member');
  await replacement.tap('Desk');
  await replacement.sees('The audit');
  expect(await replacement.page.getByText('Invitations').count()).toBe(0);
  await phone.tap('Shut out');
  await phone.tap('Shut out');
  await replacement.sees('This device was signed out.');
});

it('imports a roster, approves a deal, and shows both in the audit', async () => {
  const league = await newLeague(app.server);
  await league.design('sentry');
  const [red, blue] = [await league.company('Iron Magpies'), await league.company('Dust Devils')];
  const phone = await atDesk(league.organizer.token, 'Roster imports');
  await phone.expectSound('rosters');
  const sheet = 'chassis,model,pilot,skills,treasury\nSentry,SNT-04,Inés,3/4,900000\n';
  const file = { name: 'magpies.csv', mimeType: 'text/csv', buffer: Buffer.from(sheet) };
  await phone.group('Iron Magpies').getByLabel('Import a roster').setInputFiles(file);
  await phone.sees(/commander/);
  await phone.expectSound('roster-preview');
  await phone.tap('Replace the roster');
  await phone.sees('The roster is imported');

  for (const [price, note] of [
    [250_000, 'A wager'],
    [1, 'A joke'],
  ]) {
    const terms = { kind: 'payment', payerId: red.id, payeeId: blue.id, proposedBy: red.id };
    const { id } = await red.api.post(`${league.path}/deals`, { ...terms, price, note });
    await blue.api.post(`/deals/${id}/accept`);
  }
  await phone.tap('The desk');
  await phone.sees('2 waiting');
  await phone.expectSound('desk');
  await phone.tap(/^Deals to approve/);
  await phone.expectSound('approvals');
  await phone.tap('Decline', phone.page.getByRole('listitem').filter({ hasText: 'A joke' }));
  await phone.sees('Declined');
  await phone.tap('Approve');
  await phone.tap(/^Approve at/);
  await phone.sees('No deal is waiting for you.');
  expect(await red.treasury()).toBe(650_000);

  await league.changeRules({ upkeep: { salary: { elite: 1 } } });
  await league.organizer.patch(`/designs/${await league.design('sentry')}`, { cost: 5 });
  await phone.go('/desk/audit');
  await phone.sees('paid 250,000');
  await phone.sees('cost: from 3,231,527 to 5');
  await phone.sees('Salary (elite): from 80,000 to 1');
  await phone.expectSound('audit');
  await phone.tap('Check the books');
  await phone.sees('The books hold.');
});

it('says what keeps a season open, starts the next, and makes the league public', async () => {
  const league = await newLeague(app.server);
  const red = await league.company('Iron Magpies', ['scout']);
  const blue = await league.company('Dust Devils', ['scout']);
  await league.play(red, blue);
  await red.settle();
  const phone = await atDesk(league.organizer.token, 'Seasons');
  await phone.tap('Start the next season');
  await phone.sees('Dust Devils must finish its wash-up');
  await phone.expectSound('season-busy');
  await phone.go('/desk/waiting');
  await phone.expectSound('open-moves');
  await phone.tap(/^Dust Devils.*wash-up/);
  await phone.page.waitForURL(`**/washups/${await blue.washupId()}`);
  await blue.settle();
  await phone.go('/desk/seasons');
  await phone.tap('Start the next season');
  await phone.fill('Name', 'Winter 3086');
  await phone.tap('Start afresh');
  await phone.tap('Start it');
  await phone.sees('Winter 3086 has begun');
  await phone.expectSound('seasons');
  expect((await red.api.get('/me')).companyId).toBeNull();

  await phone.go('/desk/settings');
  await phone.fill('Name', 'Open Doors');
  await phone.tap('Anyone');
  await phone.tap('Save');
  await phone.sees('The public pages');
  await phone.expectSound('settings');
  expect((await app.server.anonymous.get(league.path)).name).toBe('Open Doors');
});
