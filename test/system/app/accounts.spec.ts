import { readFileSync } from 'node:fs';
import { newScene, WRECKED } from '../../corrections/scene';
import { reportOf } from '../../support/league';
import { ADMIN_TOKEN } from '../../support/server';
import { chooseFile } from './desk-steps';
import { useApp } from './harness';

const app = useApp();

it('restores a league that was corrected wrongly, says so, and reconciles it from the audit', async () => {
  const file = 'test/fixtures/v2-miscorrected/salvors-repair.backup';
  const host = await app.device();
  await host.page.goto(`/app/host#token=${ADMIN_TOKEN}`);
  await chooseFile(host, 'Restore a backup', 'league.backup', readFileSync(file));
  await host.sees('with these to mend');
  await host.expectSound('restore-to-mend');

  const { admin } = app.server;
  const { id } = await admin.post('/leagues/restore', readFileSync(file));
  const { token } = await admin.post(`/leagues/${id}/members`, { name: 'Kim', role: 'organizer' });
  const desk = await app.device(token);
  await desk.go('/desk');
  await desk.sees("Some games' money is not what the rules give");
  await desk.expectSound('desk-discrepancies');
  await desk.tap('See which');
  await desk.sees('1,170,000 is booked, and 0 is due');
  await desk.expectSound('audit-discrepancies');
  await desk.tap('Reconcile the game');
  await desk.sees('-1,170,000 c-bills');
  await desk.fill('The reason', 'The audit lists it');
  await desk.expectSound('audit-reconcile');
  await desk.tap('Reconcile it');
  await desk.sees("Every game's account is as the rules have it");
  expect((await admin.as(token).get(`/leagues/${id}/audit`)).discrepancies).toEqual([]);
  await desk.page.goBack();
  await desk.sees('Club night');
  expect(await desk.page.getByText("Some games' money").count()).toBe(0);
});

it('strikes out what an amendment overturned, and counts no voided game', async () => {
  const { a, d, x, correct, play, reportOnX } = await newScene(app.server);
  await correct('void', await play(a, d));
  const game = await play(a, d, WRECKED);
  const report = reportOnX(WRECKED);
  [report.attacker.outcome, report.defender.outcome] = ['failure', 'success'];
  await correct('amend', game, { report });
  const phone = await app.device(a.api.token);
  const struck = (text: string) => phone.page.locator('s', { hasText: text }).first().waitFor();
  await struck('A beat D');
  await phone.expectSound('home-overturned');
  await phone.go(a.path);
  await phone.expectSound('company-overturned');
  expect(await phone.fact('Games')).toBe('1');
  await phone.go(`/units/${x}`);
  await struck('A beat D');
  await phone.sees('Amended to report 2: D beat A');
  await phone.expectSound('unit-overturned');
  await phone.go(`/companies/${a.id}`);
  await phone.page.locator('dt:text-is("Games") + dd:text-is("1")').waitFor();
  await phone.tap('Ledger');
  await struck('Contract pay, success');
  await phone.sees('Corrected by −2,250,000');
  await phone.expectSound('ledger-overturned');
  await phone.go(`/washups/${(await a.api.get(`/missions/${game.id}`)).attacker.washupId}`);
  await phone.sees('This game was corrected later');
  await phone.sees('Amended from 4,500,000 to 2,250,000');
  await phone.expectSound('washup-corrected');
});

it('shows a reopened game with the report that it has, and its amendment as taken back', async () => {
  const { a, d, correct, play, league } = await newScene(app.server);
  const game = await play(a, d);
  const turned = { attacker: { outcome: 'failure' }, defender: { outcome: 'success' } };
  await correct('amend', game, { report: reportOf(turned) });
  await correct('reopen', game);
  const desk = await app.device(league.organizer.token);
  await desk.go(`/games/${game.id}`);
  await desk.sees('The report no longer has this correction');
  await desk.expectSound('game-reopened');
  expect(await desk.page.getByRole('heading', { name: /changed$/ }).count()).toBe(0);
});

it('writes notes on a company, a unit and a crew, which others can read', async () => {
  const { a, d, x, p } = await newScene(app.server);
  const [phone, rival] = [await app.device(d.api.token), await app.device(a.api.token)];
  for (const [name, path] of Object.entries({
    company: d.path,
    unit: `/units/${x}`,
    crew: `/pilots/${p}`,
  })) {
    const screen = path.replace('/pilots', '/crews');
    await phone.go(screen);
    await phone.tap('Edit the notes');
    await phone.fill('Notes', `A <b>${name}</b> of note.\nSecond line`);
    await phone.tap('Save the notes');
    await phone.page.locator('dialog').waitFor({ state: 'detached' });
    await phone.expectSound(`notes-${name}`);
    await rival.go(screen);
    await rival.sees(`A <b>${name}</b> of note.`);
    expect(await rival.page.getByRole('button', { name: 'Edit the notes' }).count()).toBe(0);
  }
});
