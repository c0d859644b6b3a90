import { readFileSync } from 'node:fs';
import { newLeague } from '../../support/league';
import { CLOSING, workedExampleIn } from '../../support/worked-example';
import { type Device, useApp } from './harness';
import { mark, reportAWin } from './scenes';

const app = useApp();

const shown = (cbills: number) => cbills.toLocaleString('en-US');

async function reportTheResult(phone: Device) {
  await reportAWin(phone);
  await phone.tap('Played at the club');
}

async function reportTheMagpies(phone: Device) {
  const hurt = mark.bind(null, phone, 'Iron Magpies');
  await phone.tap('Fully painted', phone.section('Iron Magpies'));
  await hurt('Shockwave SKW-2F', 'Internal', 'Locations lost: one more', 'Engine hits: one more');
  await hurt('Sample Tank', 'Armor', ...Array(2).fill('Motive hits: one more'));
  await hurt('Sample Platoon', ...Array(3).fill('Troopers lost: one more'));
}

async function reportTheDevils(phone: Device) {
  const hurt = mark.bind(null, phone, 'Dust Devils');
  await hurt('Sentry SNT-04', 'Armor');
  await hurt('Shockwave SKW-2F', 'Wrecked', ...Array(2).fill('Gyro hits: one more'), '3');
}

async function joinAndBuy(code: string, player: string, company: string, units: string[][]) {
  const phone = await app.device();
  await phone.page.goto(`/app/join#code=${code}`);
  expect(await phone.page.evaluate('isSecureContext')).toBe(false);
  await phone.fill('Your name', player);
  await phone.tap('Join');
  await phone.tap(/^Found a company/);
  await phone.fill('Company name', company);
  await phone.tap('Found the company');
  await phone.tap('Shop');
  for (const [design, crew] of units) {
    await phone.tap(new RegExp(`^${design}`));
    if (crew) await phone.choose('Crew', crew);
    await phone.tap('Buy');
    await phone.sees(`Bought ${design}`);
  }
  await phone.tap('Home');
  return phone;
}

async function signAll(phone: Device, employer: string) {
  await phone.tap('Pick all');
  await phone.choose('Employer', employer);
  await phone.tap('Sign');
}

it('takes two phones from an invitation to the closing treasuries of the worked example', async () => {
  const league = await newLeague(app.server, { name: 'Tuesday Night Mercs' });
  for (const name of [
    'shockwave',
    'shockwave4G',
    'sentry',
    'sentryW5',
    'tank',
    'platoon',
  ] as const) {
    await league.design(name);
  }
  const { code } = await league.organizer.post(`${league.path}/invitations`, { uses: 2 });
  const [ines, tom] = await Promise.all([
    joinAndBuy(code, 'Ines', 'Iron Magpies', [
      ['Shockwave SKW-2F'],
      ['Sentry SNT-04'],
      ['Sample Tank', 'Crew 5 (5/6)'],
      ['Sample Platoon'],
    ]),
    joinAndBuy(code, 'Tom', 'Dust Devils', [['Sentry SNT-04'], ['Shockwave SKW-2F']]),
  ]);

  await ines.tap('Games');
  await ines.tap('Propose a game');
  await ines.choose('Opponent', 'Dust Devils');
  await ines.unfold('Employers and pay');
  await ines.tap('50%', ines.group('Your salvage'));
  await ines.tap('Propose, and pick your force');
  await signAll(ines, 'Federated Suns');
  await ines.sees('Waiting for Dust Devils to sign.');
  // Tom has not touched his phone since he left the shop.
  await tom.tap(/^Sign/);
  await signAll(tom, 'Draconis Combine');

  // Each reports their own half, and Ines's wifi loses first her save and then its answer.
  await tom.tap('Report the game');
  await reportTheDevils(tom);
  await ines.tap('Report the game');
  await reportTheResult(ines);
  await reportTheMagpies(ines);
  await ines.page.context().setOffline(true);
  await ines.tap('Save and review');
  await ines.sees('Offline.');
  await ines.sees('this may not be saved');
  await ines.expectSound('report-offline');
  await ines.page.context().setOffline(false);
  await ines.page.reload();
  const mend = await ines.loseAnswers(/\/report$/);
  await ines.tap('Save and review');
  await ines.sees('Nothing is left to save.');
  await mend();
  await ines.tap('Review');
  await ines.sees('The money');
  await tom.sees('On this device only');
  await tom.tap('Save and review');
  await tom.tap('Confirm');
  await ines.sees('Dust Devils changed');
  expect(await ines.section('Dust Devils changed').getByRole('listitem').allInnerTexts()).toEqual([
    'Sentry SNT-04 (Dust Devils): armor damage\nwas unharmed',
    'Shockwave SKW-2F (Dust Devils): wrecked · 2 gyro hits · crew stranded · rolled 3\nwas unharmed',
  ]);
  await ines.sees(`to ${shown(CLOSING.attackerByDefault)}`);
  await ines.tap('See what changed');
  await ines.tap('I have read it');
  await ines.expectSound('review');
  await ines.tap('Confirm');

  await tom.tap('Go to the wash-up');
  await tom.page.getByRole('img', { name: 'A roll of 3' }).waitFor();
  await tom.tap('Take the defaults');

  const book = async (...stages: string[]) => {
    for (const stage of stages) await ines.tap(`Book ${stage}`);
  };
  await ines.tap('Go to the wash-up');
  await ines.tap('Stage by stage');
  await book('pay', 'faction points', 'upkeep');
  await ines.tap(/^Repair Sample Tank/);
  await book('repairs');
  await ines.sees('5. Rescue');
  await ines.tap('Undo');
  await ines.sees('4. Repairs');
  await ines.tap(/^Repair Sample Tank/);
  await ines.expectSound('washup-repairs');
  await book('repairs', 'rescue', 'salvage');
  await ines.tap('Buy from the shop');
  await ines.tap(/^Sample Tank/);
  await ines.choose('Crew', 'None yet');
  await ines.tap('Federated Suns points: one more');
  await ines.tap('Federated Suns points: one more');
  await ines.sees('−200,001');
  await ines.expectSound('buy');
  await ines.tap('Buy');
  await ines.sees('Bought');
  await ines.tap('Done');
  await book('market');
  for (const unit of ['Shockwave SKW-2F', 'Sentry SNT-04']) {
    await ines.unfold(unit);
    await ines.tap(new RegExp(`^Upgrade ${unit}`));
  }
  await ines.sees('−5,054,816');
  await ines.expectSound('washup-upgrades');
  await book('upgrades', 'skill points', 'training');
  await ines.tap('Recruit');
  await ines.tap('Hire');
  await ines.sees('Hired');
  await book('recruiting');
  await ines.tap('Close the wash-up');

  expect(await ines.fact('Closing treasury')).toBe(shown(CLOSING.attacker));
  expect(await tom.fact('Closing treasury')).toBe(shown(CLOSING.defender));
  const [{ report }] = await league.organizer.all(`${league.path}/missions`);
  expect(report.version).toBe(2);
  await tom.expectSound('washup-closed');
  expect(ines.faults).toEqual([]);
});

async function signedExample() {
  const example = await workedExampleIn(await newLeague(app.server));
  const { league, attacker, defender, terms } = example;
  const { id } = await league.sign(attacker, defender, terms);
  return { ...example, path: `/missions/${id}`, phone: await app.device(attacker.api.token) };
}

it('settles the attacker in at most 25 taps and no typing, though it reports both sides', async () => {
  const { phone, defender, path } = await signedExample();
  await phone.tap(/^Play/);
  await reportTheResult(phone);
  await reportTheMagpies(phone);
  await phone.page.goBack();
  await phone.page.goForward();
  await phone.page.reload();
  await reportTheDevils(phone);
  await phone.tap('Save and review');
  await phone.tap('Confirm');
  await phone.sees('Waiting for Dust Devils to confirm');
  await defender.api.post(`${path}/confirm`, { side: 'defender', version: 1 });
  await phone.tap('Go to the wash-up');
  await phone.tap('Take the defaults');

  expect(await phone.fact('Closing treasury')).toBe(shown(CLOSING.attackerByDefault));
  expect(await defender.settle()).toMatchObject({ treasury: CLOSING.defender });
  expect(phone.taps).toBeLessThanOrEqual(25);
  expect(phone.typed).toBe(0);
});

it('fills a report in from a MegaMek file, and takes a dispute of it', async () => {
  const { phone, attacker, defender, path } = await signedExample();
  const file = readFileSync('test/fixtures/files/worked-example.mul', 'utf8')
    .replace(/ATTACKER-(\d)/g, (_, index) => attacker.units[index]!)
    .replace(/DEFENDER-(\d)/g, (_, index) => defender.units[index]!);
  await phone.tap(/^Play/);
  const upload = (text: string) =>
    phone.page
      .getByLabel('Fill in from a MegaMek file')
      .setInputFiles({ name: 'game.mul', mimeType: 'text/xml', buffer: Buffer.from(text) });
  await upload('a shopping list');
  await phone.page.getByRole('alert').waitFor();
  await upload(file);
  await phone.sees('The file filled in 6 units.');
  await phone.expectSound('report-from-file');
  await reportTheResult(phone);
  await phone.tap('Save and review');
  await phone.sees('3 troopers lost');

  await phone.tap('Dispute');
  await phone.fill('What is wrong?', 'The tank took two motive hits');
  await phone.tap('Dispute the report');
  await phone.sees('Iron Magpies disputes the report: The tank took two motive hits');
  const { status, report } = await defender.api.get(path);
  expect(status).toBe('disputed');
  expect(report.defender.units[1]).toMatchObject({ fate: 'wrecked', damage: { gyroHits: 2 } });
});
