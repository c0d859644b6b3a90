import { ADMIN_TOKEN } from '../../support/server';
import { copiedLink } from './desk-steps';
import { type Device, useApp } from './harness';

const app = useApp();

const PLAYERS = {
  'Ash Wolves': 'Morgan',
  'Dust Devils': 'Sam',
  'Iron Magpies': 'Ines',
  'Winter Kings': 'Robin',
  'Zero Hour': 'Kit',
};

async function joinWithOneUnit(invitation: string, name: string, company: string) {
  const phone = await app.device();
  await phone.page.goto(invitation);
  await phone.fill('Your name', name);
  await phone.tap('Join');
  await phone.tap(/^Found a company/);
  await phone.fill('Company name', company);
  await phone.tap('Found the company');
  await phone.tap('Shop');
  await phone.tap(/^Sentry SNT-04/);
  await phone.sees('Treasury after');
  await phone.tap('Buy');
  await phone.sees('Bought Sentry SNT-04');
  await phone.tap('Home');
  return phone;
}

async function sign(device: Device) {
  await device.tap(/^Sentry SNT-04/);
  await device.tap('Sign');
  await device.page.getByText('Pick your force').waitFor({ state: 'detached' });
}

async function markWinner(device: Device, winner: string, loser: string) {
  await device.tap('Success', device.group(new RegExp(`^${winner}: `)));
  await device.tap('Failure', device.group(new RegExp(`^${loser}: `)));
  await device.tap(winner, device.group('The field is held by'));
}

/** Each company's points, as the standings show them. */
async function points(device: Device) {
  await device.go('/standings');
  const table = device.section('Standings').getByRole('listitem');
  const pointsOf = async (name: string) =>
    Number(await table.filter({ hasText: name }).locator('.figure b').innerText());
  const names = Object.keys(PLAYERS);
  return Object.fromEntries(
    await Promise.all(names.map(async (name) => [name, await pointsOf(name)])),
  );
}

it('goes from an empty server to a settled round, a mended winner and the next season', async () => {
  const desk = await app.device();
  await desk.page.goto(`/app/host#token=${ADMIN_TOKEN}`);
  await desk.sees('There is no league yet.');
  await desk.fill("League's name", 'Thursday Night Mercenaries');
  await desk.fill("Organizer's name", 'Alex');
  await desk.tap('Make the league');
  await desk.tap("Use the demo's designs");
  await desk.tap('Invite the players');
  await desk.tap('Show the QR code');
  await desk.sees('Copy the link');
  const invitation = await copiedLink(desk);
  await desk.tap('Close');
  const phones: Record<string, Device> = {};
  for (const [company, name] of Object.entries(PLAYERS)) {
    phones[company] = await joinWithOneUnit(invitation, name, company);
  }

  await desk.tap('Desk');
  await desk.tap(/^Pair a night/);
  await desk.tap('Everyone');
  await desk.tap('Pair them');
  for (const table of ['Table 1', 'Table 2']) {
    await desk.tap(/\(medium\)$/, desk.section(table));
    await desk.choose('Mission', 'Open engagement');
    await desk.tap('Done');
  }
  const [a, b, c, d, bye] = await desk.page.locator('.seat bdi').allInnerTexts();
  await desk.tap('Start the round');
  await desk.sees(`${bye} has the bye`);

  // Table 1 plays from its own phones.
  for (const phone of [phones[a], phones[b]]) {
    await phone.tap(/^Sign or cancel/);
    await sign(phone);
  }
  await phones[a].tap('Report the game');
  await markWinner(phones[a], 'Attacker', 'Defender');
  await phones[a].tap('Save and review');
  await phones[a].tap('Confirm');
  await desk.sees(`Waiting for ${b} to confirm`);
  await phones[b].tap('Confirm');
  await phones[a].tap('Go to the wash-up');
  await phones[a].tap('Take the defaults');
  await phones[a].sees('The wash-up is closed');

  // The organizer enters all of table 2, with the wrong winner, and closes what is left open.
  desk.taps = 0;
  await desk.tap(`Waiting for ${c} to sign`);
  await sign(desk);
  await desk.tap(`Sign for ${d}`, desk.page.locator('.bar'));
  await sign(desk);
  await desk.tap('Report the game');
  await markWinner(desk, 'Attacker', 'Defender');
  await desk.tap('Save and review');
  await desk.tap('Confirm for all');
  await desk.tap('Back to the round');
  await desk.tap('Close 3 wash-ups');
  await desk.tap('Take the defaults');
  await desk.sees('2 of 2 tables settled');
  expect(desk.taps).toBeLessThanOrEqual(15);
  await desk.expectSound('night-settled');
  expect(await points(phones[bye])).toMatchObject({ [a]: 3, [b]: 0, [c]: 3, [d]: 0 });

  await desk.tap(new RegExp(`^${c} v ${d}`));
  await desk.tap('Something is wrong');
  await desk.tap(/^A fact is wrong/);
  await markWinner(desk, 'Defender', 'Attacker');
  await desk.tap('See what changes');
  await desk.sees(`${d} beat ${c}`);
  await desk.fill('The reason', 'I tapped the wrong side');
  await desk.tap('Amend it');
  await desk.sees('Put right');
  await desk.sees('I tapped the wrong side');
  await desk.expectSound('mend-amended');
  expect(await points(desk)).toMatchObject({ [a]: 3, [b]: 0, [c]: 0, [d]: 3 });

  // Both tables played the same game, so the mended books match those that were entered rightly.
  const treasuryOf = async (company: string) => {
    await phones[company].tap('Company');
    await phones[company].page.reload();
    return phones[company].fact('Treasury');
  };
  expect(await treasuryOf(d)).toBe(await treasuryOf(a));
  expect(await treasuryOf(c)).toBe(await treasuryOf(b));
  expect(await treasuryOf(c)).not.toBe(await treasuryOf(d));

  await desk.tap('Desk');
  await desk.tap(/^Seasons/);
  await desk.tap('Start the next season');
  await desk.tap('Start it');
  await desk.sees('Season 2 has begun');
  expect(Object.values(await points(desk))).toEqual([0, 0, 0, 0, 0]);
  await desk.tap('Desk');
  await desk.sees('Round 1 · Season 1');
  await phones[a].tap('Home');
  await phones[a].sees('Season 2 began');
  await phones[a].section('Round 1').waitFor({ state: 'detached' });
  expect([desk, ...Object.values(phones)].flatMap(({ faults }) => faults)).toEqual([]);
});
