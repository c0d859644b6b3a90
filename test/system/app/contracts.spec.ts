import { newLeague } from '../../support/league';
import { crowdedLeague, LONG } from './crowded';
import { useApp } from './harness';

const app = useApp();

it('holds a force of twelve to its limits, signs with a clause, and settles it', async () => {
  const { league, own, rival } = await crowdedLeague(app.server);
  await league.organizer.post(`${own.path}/adjustments`, {
    reason: 'Old favours',
    factionPoints: [{ faction: 'Federated Suns', points: 10 }],
  });
  const phone = await app.device(own.api.token);
  await phone.tap('Propose a game');
  await phone.choose('Opponent', LONG.rival);
  await phone.fill('Most tons', '100');
  await phone.unfold('Employers and pay');
  await phone.expectSound('propose');
  await phone.tap('Propose, and pick your force');
  await phone.tap('Pick all');
  await phone.choose('Employer', 'Federated Suns · 10 points');
  await phone.sees('343 of 100 t');
  await phone.page.getByRole('alert').waitFor();
  expect(await phone.page.getByRole('button', { name: 'Sign' }).isDisabled()).toBe(true);
  await phone.expectSound('sign-refused');

  await phone.tap('The contract');
  await phone.expectSound('game-proposed');
  await phone.tap('Change the terms');
  await phone.fill('Most tons', '');
  await phone.expectSound('terms');
  await phone.tap('Change the terms');
  await phone.tap('Pick your force');
  await phone.section('The contract').getByRole('checkbox').first().check();
  await phone.tap('Sign');
  await phone.sees('to sign.');
  const [mission] = await league.organizer.all(`${league.path}/missions`);
  expect(mission.attacker.unitIds).toEqual(own.units);
  expect(mission.attacker.clauses).toHaveLength(1);
  const path = `/missions/${mission.id}`;
  const signature = { side: 'defender', employer: 'Draconis Combine', unitIds: rival.units };
  await rival.api.post(`${path}/sign`, { ...signature, termsVersion: mission.termsVersion });

  await phone.tap('Report the game');
  await phone.tap('Draw', phone.group(/^Attacker:/));
  await phone.tap('Draw', phone.group(/^Defender:/));
  await phone.tap('Nobody');
  await phone.tap('Wrecked', phone.group(LONG.unit));
  await phone.expectSound('report');
  await phone.tap('Save and review');
  await phone.tap('Confirm');
  await phone.sees('to confirm the report.');
  await phone.expectSound('game-reported');
  await rival.api.post(`${path}/confirm`, { side: 'defender', version: 1 });
  await phone.tap('Go to the wash-up');
  await phone.sees('Would close at');
  await phone.expectSound('washup-preview');
  await phone.tap('Stage by stage');
  for (const stage of ['pay', 'faction points', 'upkeep', 'repairs', 'rescue', 'salvage']) {
    await phone.tap(`Book ${stage}`);
  }
  await phone.sees('7. Market');
  await phone.expectSound('washup-market');
  for (const stage of ['market', 'upgrades']) await phone.tap(`Book ${stage}`);
  await phone.sees('9. Skill points');
  await phone.expectSound('washup-skill-points');
  for (const stage of ['skill points', 'training']) await phone.tap(`Book ${stage}`);
  await phone.sees('11. Recruiting');
  await phone.expectSound('washup-recruiting');
  await phone.tap('Preview the rest by default');
  await phone.tap('Take the defaults');
  expect(await phone.fact('Closing treasury')).toBe((await own.treasury()).toLocaleString('en-US'));
});

it('tells the crews of allies apart, and asks no die of the side that holds the field', async () => {
  const league = await newLeague(app.server);
  const own = await league.company('Iron Magpies', ['sentry']);
  const foe = await league.company('Dust Devils', ['sentry']);
  const ally = await league.company('Paper Lanterns', ['sentry']);
  const allies = [{ companyId: ally.id, employer: 'Liao', unitIds: ally.units }];
  const { id } = await league.sign(own, foe, { defender: { allies } });
  const phone = await app.device(own.api.token);
  await phone.go(`/games/${id}/report`);
  await phone.tap('Wrecked', phone.section('Iron Magpies'));
  await phone.sees('Rescue die');
  expect(await phone.page.getByLabel('Destroyed by').locator('option').allInnerTexts()).toEqual([
    'Not recorded',
    expect.stringMatching(/^Dust Devils · /),
    expect.stringMatching(/^Paper Lanterns · /),
  ]);

  await phone.tap('Attacker', phone.group('The field is held by'));
  await phone.page.getByText('Rescue die').waitFor({ state: 'detached' });
  await phone.tap('Nobody', phone.group('The field is held by'));
  await phone.sees('Rescue die');
});

it('plays beside an ally against a guest, whose wreck the ally claims', async () => {
  const league = await newLeague(app.server);
  const own = await league.company('Iron Magpies', ['sentry']);
  const ally = await league.company('Paper Lanterns', ['shockwave']);
  const phone = await app.device(own.api.token);
  await phone.tap('Propose a game');
  await phone.choose('Opponent', 'A guest with no company');
  await phone.fill("The guest's name", 'Sam');
  await phone.unfold('Allies');
  await phone.choose('Your ally 1', 'Paper Lanterns');
  await phone.expectSound('propose-allies');
  await phone.tap('Propose, and pick your force');
  await phone.tap(/^Sentry/);
  await phone.choose('Employer', 'Federated Suns');
  await phone.tap('Sign');
  await phone.sees('Waiting for Paper Lanterns to sign.');
  const [{ id }] = await league.organizer.all(`${league.path}/missions`);
  const signature = { side: 'attacker', companyId: ally.id, employer: 'Federated Suns' };
  await ally.api.post(`/missions/${id}/sign`, { ...signature, unitIds: ally.units });

  await phone.tap('Report the game');
  await phone.tap('Success', phone.group(/^Attacker:/));
  await phone.tap('Failure', phone.group(/^Defender:/));
  await phone.tap('Attacker');
  await phone.tap('Add a wreck');
  await phone.tap(/^Shockwave/);
  await phone.tap('Gyro hits: one more', phone.section('Sam (guest)'));
  await phone.choose('Claimed by', 'Paper Lanterns');
  await phone.expectSound('report-guest');
  await phone.tap('Save and review');
  await phone.sees('The money');
  await phone.expectSound('game-allies');
  const { report } = await own.api.get(`/missions/${id}`);
  expect(report.defender.wrecks).toMatchObject([{ claimedBy: ally.id, damage: { gyroHits: 1 } }]);

  await phone.tap('Ask to call it off');
  await phone.fill('Why?', 'We played the wrong mission');
  await phone.tap('Send the request');
  await phone.sees('Iron Magpies asks to cancel: We played the wrong mission');
});

it("starts the report of a round's game as played at the club", async () => {
  const league = await newLeague(app.server);
  const own = await league.company('Iron Magpies', ['sentry']);
  const rival = await league.company('Dust Devils', ['sentry']);
  const { tables } = await league.organizer.post(`${league.path}/rounds`, {
    playedOn: '2026-03-10',
    size: 'small',
    companyIds: [own.id, rival.id],
    tables: [{ attackerIds: [own.id], defenderIds: [rival.id], type: 'open_engagement' }],
  });
  const path = `/missions/${tables[0].missionId}`;
  await own.api.post(`${path}/sign`, { side: 'attacker', unitIds: own.units });
  await rival.api.post(`${path}/sign`, {
    side: 'defender',
    unitIds: rival.units,
  });
  const phone = await app.device(own.api.token);
  await phone.tap(/^Play/);
  await phone.tap('Success', phone.group(/^Attacker:/));
  await phone.tap('Failure', phone.group(/^Defender:/));
  await phone.tap('Attacker');
  await phone.tap('Save and review');
  await phone.sees('The money');
  expect((await own.api.get(path)).report.atClub).toBe(true);
});
