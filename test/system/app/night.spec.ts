import { newLeague, reportOf, type TestCompany } from '../../support/league';
import { useApp } from './harness';

const app = useApp();

const NAMES = [
  'Ash Wolves',
  'Dust Devils',
  'Iron Magpies',
  'The Most Honourable Free Company of Outreach Irregulars',
  'Winter Kings',
  'Zero Hour',
];

async function hall(count: number) {
  const league = await newLeague(app.server);
  const companies: TestCompany[] = [];
  for (const name of NAMES.slice(0, count)) companies.push(await league.company(name, ['sentry']));
  const desk = await app.device(league.organizer.token);
  await desk.tap('Desk');
  return { league, companies, desk };
}

it('starts exactly the round that the organizer changed the pairing to', async () => {
  const { league, desk } = await hall(6);
  await desk.tap(/^Pair a night/);
  await desk.tap('Everyone');
  await desk.tap(/^Zero Hour/);
  await desk.sees('5 of 6 here');
  await desk.expectSound('night-attendance');
  await desk.tap('Pair them');
  await desk.sees('The bye');

  const seats = () => desk.page.locator('.seat bdi').allInnerTexts();
  const [first, second, third, fourth, bye] = await seats();
  await desk.tap(new RegExp(`^${first}`));
  await desk.expectSound('night-pairing');
  await desk.tap(new RegExp(`^${bye}`));
  await desk.tap(/\(medium\)$/, desk.section('Table 2'));
  await desk.choose('Mission', 'Sabotage');
  await desk.tap('Small');
  await desk.choose("Attacker's employer", 'Federated Suns');
  await desk.choose("Defender's employer", 'Draconis Combine');
  await desk.expectSound('night-terms');
  await desk.tap('Done');

  // Neither news from the league nor a reload draws it again.
  await league.member();
  await desk.page.reload();
  await desk.sees('The bye');
  expect(await seats()).toEqual([bye, second, third, fourth, first]);
  expect(await league.organizer.all(`${league.path}/rounds`)).toEqual([]);

  // A start whose answer was lost is not made twice, even after a reload.
  const mend = await desk.loseAnswers(/\/rounds$/);
  await desk.tap('Start the round');
  await desk.sees('this may not be saved');
  await mend();
  await desk.page.reload();
  await desk.tap('Start the round');
  await desk.sees('0 of 2 tables settled');
  await desk.expectSound('night-started');
  expect(await league.organizer.all(`${league.path}/rounds`)).toMatchObject([
    {
      byeCompanyName: first,
      tables: [
        { attackerNames: [bye], defenderNames: [second], size: 'medium' },
        {
          ...{ attackerNames: [third], defenderNames: [fourth], type: 'sabotage', size: 'small' },
          ...{ attackerEmployer: 'Federated Suns', defenderEmployer: 'Draconis Combine' },
        },
      ],
    },
  ]);

  await desk.tap('Call the round off');
  await desk.fill('Why?', 'The hall is flooded');
  await desk.tap('Call the round off');
  await desk.sees(/· called off$/);
});

it('shows who holds a table up, acts for them, and copies the digest', async () => {
  const { league, companies, desk } = await hall(4);
  const [wolves, devils, magpies, irregulars] = companies;
  const round = await league.organizer.post(`${league.path}/rounds`, {
    ...{ playedOn: '2026-03-14', size: 'medium', companyIds: companies.map(({ id }) => id) },
    tables: [
      { attackerIds: [wolves.id], defenderIds: [devils.id], type: 'open_engagement' },
      { attackerIds: [magpies.id], defenderIds: [irregulars.id], type: 'open_engagement' },
    ],
  });
  const [one, two] = round.tables.map(({ missionId }: any) => `/missions/${missionId}`);
  await desk.tap(/^Round 1/);
  await desk.sees('Waiting for Ash Wolves to sign');
  await wolves.api.post(`${one}/sign`, { side: 'attacker', unitIds: wolves.units });
  await desk.page.getByText('Waiting for Ash Wolves').waitFor({ state: 'detached' });

  await desk.tap('Waiting for Dust Devils to sign');
  await desk.tap(/^Sentry/);
  await desk.tap('Sign');
  await desk.sees('Report the game');
  await desk.tap('The round');
  await wolves.api.put(`${one}/report`, reportOf());
  await desk.sees('Waiting for Dust Devils to confirm');
  await desk.expectSound('night-waiting');
  await desk.tap('Waiting for Dust Devils to confirm');
  await desk.sees('The money');
  await desk.expectSound('night-game');
  await desk.tap('Confirm for Dust Devils', desk.page.locator('.bar'));
  await desk.tap('Back to the round');

  await magpies.api.post(`${two}/sign`, { side: 'attacker', unitIds: magpies.units });
  await irregulars.api.post(`${two}/sign`, { side: 'defender', unitIds: irregulars.units });
  await league.organizer.put(`${two}/report`, reportOf());
  await desk.tap('Close 4 wash-ups');
  await desk.tap(/^Iron Magpies/);
  await desk.sees(/^from /);
  await desk.expectSound('night-settle');
  await desk.tap('Take the defaults');
  await desk.sees('3 wash-ups closed');
  await desk.sees('Waiting for Iron Magpies to wash up');
  expect(await Promise.all(companies.map((company) => company.washupId()))).toEqual([
    null,
    null,
    expect.any(String),
    null,
  ]);

  await desk.tap('The digest');
  await desk.tap('Copy it');
  await desk.sees('Copied');
  await desk.expectSound('night-digest');
  await desk.page.setContent('<textarea></textarea>');
  await desk.page.locator('textarea').press('ControlOrMeta+v');
  const { messages } = await league.organizer.get(`/rounds/${round.id}/digest`);
  expect([await desk.page.locator('textarea').inputValue()]).toEqual(messages);
});

it('enters a whole game against a guest', async () => {
  const { league, desk } = await hall(1);
  await desk.tap(/^Enter a game/);
  await desk.expectSound('night-whose-game');
  await desk.tap(/^Ash Wolves/);
  await desk.sees('Opponent');
  await desk.choose('Opponent', 'A guest with no company');
  await desk.fill("The guest's name", 'Robin');
  await desk.tap('Propose, and pick your force');
  await desk.tap(/^Sentry/);
  await desk.choose('Employer', 'Federated Suns');
  await desk.tap('Sign');
  await desk.tap('Report the game');
  await desk.tap('Success', desk.group(/^Attacker/));
  await desk.tap('Failure', desk.group(/^Defender/));
  await desk.tap('Attacker');
  await desk.tap('Save and review');
  await desk.tap('Confirm for all');
  await desk.tap('Close 1 wash-up');
  await desk.tap('Take the defaults');
  await desk.sees('1 wash-up closed');
  await desk.expectSound('night-guest');
  expect(await league.organizer.all(`${league.path}/missions`)).toMatchObject([
    {
      status: 'closed',
      defender: { guest: 'Robin' },
      report: { attacker: { outcome: 'success' } },
    },
  ]);
});
