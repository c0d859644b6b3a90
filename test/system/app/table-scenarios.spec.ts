import { newLeague } from '../../support/league';
import { newTable } from '../../tabletop/table';
import { type Device, useApp } from './harness';
import { expectSealed, type Watched, watchedPhone } from './table-watch';

const app = useApp();

const CY = '<b>Cy</b> Featherstonehaugh-Cholmondeley';

/** The first player starts it from the Table tab, and the others open it from their home screens. */
async function startOnScreen(title: string, names: string[]) {
  const league = await newLeague(app.server);
  const phones: Watched[] = [];
  for (const name of names) {
    phones.push(await watchedPhone(app, (await league.member('player', name)).api.token));
  }
  const [first, ...others] = phones as [Watched, ...Watched[]];
  await first.tap('Table');
  await first.unfold('Scenarios of other games');
  await first.tap(new RegExp(`^${title}`));
  for (const [seat, name] of names.slice(1).entries()) {
    await first.choose(`${['Second', 'Third'][seat]} player`, name);
  }
  await first.expectSound(`start-${names.length}`);
  await first.tap('Start');
  await first.sees('Nobody has moved yet.');
  const [scenario] = await league.organizer.all(`${league.path}/scenarios`);
  for (const [index, phone] of others.entries()) {
    if (scenario.waitingOn.includes(scenario.memberIds[index + 1])) {
      await phone.tap(/^Make a move in/);
    } else {
      await phone.tap('Table');
      await phone.tap(new RegExp(`^${title}: `));
    }
  }
  return { league, scenario, phones: phones as [Watched, Watched, Watched] };
}

async function taps(phone: Device, ...names: string[]) {
  for (const name of names) await phone.tap(name);
}

/** Opens a move's dialog, makes the taps in it, and waits for it to close. */
async function order(phone: Device, opener: string, ...names: string[]) {
  await taps(phone, opener, ...names);
  await closed(phone);
}

const closed = ({ page }: Device) => page.locator('dialog').waitFor({ state: 'detached' });

it('plays Rescue to its result, and keeps the weather plan from the Guards', async () => {
  const { scenario, phones } = await startOnScreen('Rescue', ['Ada', 'Bo']);
  const [ada, bo] = phones;
  if (scenario.waitingOn[0] !== scenario.memberIds[0]) {
    await bo.fill('Tons', '200');
    await bo.tap('Bid');
    await ada.sees('Bo bid 200 tons');
  }
  await ada.fill('Tons', '90');
  await ada.tap('Bid');
  await bo.sees('Ada bid 90 tons');
  await bo.fill('Tons', '88');
  await bo.tap('Bid');
  await bo.sees('at least 5 tons under the last, so at most 85.');
  await bo.expectSound('rescue-bid');
  await bo.tap('Drop out');

  const declare = async (phone: Device, place: string, name: string, tons: string) => {
    await phone.group(place).getByLabel(place).fill(name);
    await phone.group(place).getByLabel('Tons').fill(tons);
  };
  await declare(bo, 'Mech 1', 'Shockwave SKW-2F', '50');
  await bo.tap('Add a mech');
  await declare(bo, 'Mech 2', 'Sentry SNT-04', '40');
  await bo.page.reload();
  expect(await bo.fact('Declared')).toBe('90 t');
  await bo.expectSound('rescue-force');
  await bo.tap('Declare the force');
  await declare(ada, 'Mech 1', 'Atlas AS7-D', '100');
  await ada.tap('Declare the force');
  await ada.sees('The force weighs 100 tons; the limit is 90.');
  await declare(ada, 'Mech 1', 'Hunchback HBK-4G', '50');
  await ada.tap('Declare the force');

  await ada.tap('Draw a plan at random');
  expect(await ada.page.getByRole('radio', { name: 'Rain', checked: true }).count()).toBe(5);
  for (const [index, letter] of [...'RCCRRCRCCR'].entries()) {
    await ada.tap(letter === 'R' ? 'Rain' : 'Clear', ada.group(`Turn ${index + 1}`));
  }
  await ada.expectSound('rescue-plan');
  await ada.tap('Seal the plan');
  await ada.tap('Reveal the weather');
  await bo.sees('Attacks reach');
  expect([await bo.fact('Weather'), await bo.fact('Attacks reach')]).toEqual(['Rain', '6 hexes']);
  await bo.tap('No legs', bo.group('Sentry SNT-04'));
  await bo.expectSound('rescue-turn');
  for (const phone of [ada, bo]) await taps(phone, 'No', 'Report the turn');

  await ada.sees('The hole in the sky closed on turn 1');
  await ada.expectSound('rescue-reveal');
  await taps(ada, 'Reveal the weather', 'Report the turn');
  await bo.sees('Ada revealed the weather for turn 2');
  await bo.tap('Destroyed', bo.group('Shockwave SKW-2F'));
  await bo.tap('Report the turn');
  for (const phone of [ada, bo]) await phone.sees('Ada wins. No Command mech is operative.');
  await bo.expectSound('rescue-result');

  // Two turns were revealed, so even at the end Bo has had no longer run of the plan's letters.
  await bo.tap('Show all moves');
  await expectSealed(/"[CR]{3,10}"|CRRCRCCR/, 'Ada reported the end of turn 2', ada, [bo]);
  expect(bo.heard().stream).toContain('Ada sealed a weather plan');
});

it('plays Bidding War to its result, and hides an allocation until both are in', async () => {
  const { league, phones } = await startOnScreen('Bidding War', ['Ada', 'Bo']);
  const [ada, bo] = phones;
  const organizer = await watchedPhone(app, league.organizer.token);
  await organizer.tap('Table');
  await organizer.tap(/^Bidding War: Ada v Bo/);

  await bo.tap("Bo's zone");
  await bo.expectSound('bidding-pick');
  await bo.tap('Pick it');
  await taps(ada, '3', 'Seal');
  await ada.sees("You have sealed 3 tokens for Bo's zone.");
  await ada.expectSound('bidding-sealed');
  const threeOfFive = /"(tokens|allocation)":3|"tokensLeft":2|3 tokens/;
  await expectSealed(threeOfFive, 'Ada sealed an allocation', ada, [bo, organizer]);
  await organizer.page.close();
  await bo.tap('1');
  await bo.expectSound('bidding-seal');
  await bo.tap('Seal');
  await bo.sees('Ada put in 3, Bo put in 1');

  await taps(ada, "Ada's zone", 'Pick it', '2', 'Seal');
  await taps(bo, '0', 'Seal');
  // Ada has no tokens left, so only Bo seals.
  await taps(bo, 'Centerline 1', 'Pick it', '1', 'Seal');
  await taps(ada, 'Centerline 2', 'Pick it');
  await bo.sees('Your tokens for Centerline 2');
  await taps(bo, '0', 'Seal');

  const addModel = async (phone: Device, name: string, ...traits: string[]) => {
    await phone.tap('Add a model');
    await phone.fill('Name', name);
    await taps(phone, ...traits, 'Add it');
    await closed(phone);
  };
  await addModel(ada, 'Fusilier');
  await ada.tap('Extract tokens');
  await ada.sees('Fusilier is not a specialist.');
  await ada.expectSound('bidding-refused');
  await ada.tap('Close');
  await addModel(ada, 'Interventor', 'Hacker');
  await taps(ada, 'Extract tokens', '3', 'As a short skill');
  await ada.fill('The D20', '17');
  await ada.expectSound('bidding-extract');
  await ada.tap('Extract');
  await closed(ada);
  await bo.sees('Interventor failed the WIP roll: 17 against 13.');
  await order(ada, 'Extract tokens', '3', 'Extract');
  await bo.sees("Ada had Interventor extract 3 tokens from the coffin in Bo's zone");
  await order(ada, 'Take from a friend', '2', 'Take');
  await order(ada, "Change a model's state", 'Interventor', 'Down', 'Change it');
  await ada.expectSound('bidding-play');
  await order(ada, 'End your turn', 'End the turn');

  await addModel(bo, 'Ghulam');
  await addModel(bo, 'Ghulam');
  await order(bo, 'Pick up tokens', 'Ghulam (4)', 'Pick up');
  await order(bo, 'End your turn', 'I began this turn in Retreat', 'End the turn');
  for (const phone of [ada, bo]) {
    await phone.sees('Ada wins. A player began their turn in Retreat.');
  }
  expect(await bo.section('Ada').innerText()).toContain('2 points');
  expect(await bo.section('Bo').innerText()).toContain('1 point');
  await bo.expectSound('bidding-result');
});

it('plays Cutthroat to its result, and hides placements until all three are in', async () => {
  const { phones } = await startOnScreen('Cutthroat', ['Ada', 'Bo', CY]);
  const [ada, bo, cy] = phones;
  const fleets = [
    { phone: ada, empire: 'Federation', ships: ['DW', 'NCLa+'], hexes: ['0704', '3526'] },
    { phone: bo, empire: 'Klingon', ships: ['F5WK', 'D5Ky'], hexes: ['2104', '0726'] },
    { phone: cy, empire: 'Hydran', ships: ['DWH', 'TAR'], hexes: ['3504', '2126'] },
  ];
  for (const { phone, empire, ships } of fleets) {
    await phone.choose('Empire', `${empire}: ${ships.join(' and ')}`);
    await phone.fill(`BPV of ${ships[0]}`, '100');
    await phone.fill(`BPV of ${ships[1]}`, '125');
    if (phone === cy) await cy.expectSound('cutthroat-empire');
    await phone.tap('Choose this empire');
  }
  for (const { phone, ships, hexes } of fleets) {
    for (const [index, ship] of ships.entries()) {
      await phone.group(ship).getByLabel('Hex').fill(hexes[index]!);
      await phone.tap('C', phone.group(ship));
    }
    if (phone === cy) {
      await expectSealed(/"0704"|"3526"/, 'Ada sealed their placements', ada, [bo, cy]);
      await expectSealed(/"2104"|"0726"/, 'Bo sealed their placements', bo, [ada, cy]);
      await cy.expectSound('cutthroat-place');
    }
    await phone.tap('Seal the placements');
    await phone.sees(`hex ${hexes[0]}, facing C`);
  }
  await cy.sees('hex 0704, facing C');

  await taps(ada, 'Bo', 'Internal damage');
  await ada.fill('How many', '20');
  await ada.tap('Score');
  await ada.sees('Ada scored 20 points');
  await taps(ada, 'Shuttle', 'Score');
  await ada.sees('21 points');
  await ada.unfold('Take back a score');
  await ada.expectSound('cutthroat-play');
  await ada.tap('Take back 1 point for shuttle');

  await taps(ada, 'Destroy a ship', `${CY}'s TAR`, 'A shared kill');
  await ada.fill('Damage by Ada', '18');
  await ada.fill('Damage by Bo', '12');
  await ada.expectSound('cutthroat-kill');
  await ada.tap('Destroy it');
  await cy.sees('Ada shared in destroying ship 6');
  await order(cy, 'Self-destruct', 'Its owner fights on', 'Self-destruct it');
  await cy.tap('I am out');
  await cy.tap('I am out');
  await bo.sees('has no forces left');
  await order(bo, 'Destroy a ship', "Ada's DW", 'Destroy it');
  await order(bo, 'Destroy a ship', 'Destroy it');

  // Ada has 20 + 7.5 + 5, and Bo 5 + 5 + 10 + 12.5. Each is 200% of the mean of the other two.
  for (const phone of phones) await phone.sees('Nobody wins. Only one player is left');
  for (const name of ['Ada', 'Bo']) {
    expect(await cy.section(name).innerText()).toMatch(/32\.5 points\s+Substantive victory · 200%/);
  }
  await cy.expectSound('cutthroat-result');
});

it('lets an organizer adjust and void a scenario, and a player concede one', async () => {
  const { league, ada, started } = await newTable(app.server, 'cutthroat');
  await ada.move('choose_empire', { empire: 'gorn', bpv: [100, 110] });
  const desk = await app.device(league.organizer.token);
  await desk.go(`/table/scenarios/${started.id}`);
  await taps(desk, 'Substitute a ship', "Ada's HDDs+");
  await desk.sees('At most 125.');
  await desk.fill('The new ship', 'CM');
  await desk.expectSound('cutthroat-substitute');
  await desk.tap('Substitute it');
  await closed(desk);
  await taps(desk, 'Set a handicap', 'Bo');
  await desk.fill('Points', '2.5');
  await desk.tap('Set it');
  await closed(desk);
  await desk.sees('A handicap of 2.5 points');
  await desk.sees('substituted CM for ship 2');
  await desk.tap('Void the scenario');
  await desk.fill('Why?', 'The hall closed');
  await order(desk, 'Void the scenario');
  await desk.sees('“The hall closed”');
  await desk.sees('Voided, with no result.');

  const memberIds = started.memberIds.slice(0, 2);
  await ada.api.post(`${league.path}/scenarios`, { kind: 'rescue', memberIds });
  const phone = await app.device(ada.api.token);
  await phone.tap('Table');
  await phone.tap(/^Rescue: Ada v Bo/);
  await order(phone, 'Concede', 'Concede');
  await phone.sees('Bo wins. A player conceded.');
  await phone.tap('At the table');
  await phone.sees('Voided, with no result');
  await phone.expectSound('table-front');
  expect(await ada.api.all(`${league.path}/scenarios`)).toMatchObject([
    { status: 'voided', state: { players: [{ handicap: 0 }, { handicap: 2.5 }, { handicap: 0 }] } },
    { status: 'finished', result: { ending: 'concession', winnerId: memberIds[1] } },
  ]);
});
