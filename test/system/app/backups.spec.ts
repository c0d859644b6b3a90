import { newLeague, reportOf } from '../../support/league';
import { ADMIN_TOKEN } from '../../support/server';
import { downloaded } from './desk-steps';
import { PHONE, useApp } from './harness';

const app = useApp();

async function asHost() {
  const host = await app.device(null, PHONE);
  await host.page.goto(`/app/host#token=${ADMIN_TOKEN}`);
  await host.sees('This server');
  return host;
}

it('deletes a league, brings it back, and goes back to its backup while a phone looks on', async () => {
  const league = await newLeague(app.server, { name: 'Thursday League' });
  const company = await league.company('Iron Magpies', ['sentry']);
  const host = await asHost();
  await host.tap(/^Thursday League/);
  await host.tap('Delete the league');
  await host.fill("The league's name", 'Thursday');
  await host.tap('Delete it');
  await host.sees("That is not the league's exact name.");
  await host.expectSound('delete-league');
  await host.fill("The league's name", 'Thursday League');
  await host.tap('Delete it');
  await host.sees('Backed up, and not on this server');
  await host.expectSound('host-absent-league');

  await host.tap(/^thursday-league/);
  await host.tap(/Just before it was deleted/);
  await host.tap('Restore it');
  await host.sees('Go back to a backup');
  await host.expectSound('hosted-league-backups');

  const phone = await app.device(company.api.token);
  await company.api.patch(company.path, { name: 'A bad idea' });
  await phone.page.getByRole('heading', { name: 'A bad idea' }).waitFor();
  await host.tap(/Just before it was deleted/);
  await host.sees('Everything since then is taken back');
  await host.expectSound('go-back');
  await host.tap('Go back to it');
  await phone.page.getByRole('heading', { name: 'Iron Magpies' }).waitFor();
  await phone.sees("This league's history has changed.");
  expect(await app.server.admin.all(`/backups?leagueId=${league.id}`)).toHaveLength(2);
});

it("signs an organizer in again on the host's browser, though it remembers an older sign-in", async () => {
  const league = await newLeague(app.server, { name: 'Sunday League' });
  const host = await app.device(league.organizer.token);
  await app.server.admin.post(`/members/${league.organizerId}/token`);
  await host.page.goto(`/app/host#token=${ADMIN_TOKEN}`);
  await host.tap(/^Sunday League/);
  await host.expectSound('hosted-league-known');
  await host.tap('Sign in here as The organizer');
  await host.tap('Join');
  await host.offers('Desk');
  expect(host.page.url()).toContain(league.path);
});

it('offers a copy after a round, and says on the desk when one was taken', async () => {
  const league = await newLeague(app.server);
  const companies = [
    await league.company('One', ['scout']),
    await league.company('Two', ['scout']),
  ];
  const round = await league.organizer.post(`${league.path}/rounds`, {
    playedOn: '2026-03-14',
    size: 'small',
    companyIds: companies.map(({ id }) => id),
  });
  const [{ missionId, attackerIds }] = round.tables;
  const desk = await app.device(league.organizer.token);
  await desk.tap('Desk');
  expect(await desk.fact('Last copy taken')).toBe('Never');
  await desk.tap(/^Round 1/);
  await desk.sees('Table 1');
  expect(await desk.page.getByText('The round is played.').count()).toBe(0);

  for (const { id, units } of companies) {
    await league.organizer.post(`/missions/${missionId}/sign`, {
      side: attackerIds.includes(id) ? 'attacker' : 'defender',
      unitIds: units,
    });
  }
  await league.organizer.put(
    `/missions/${missionId}/report`,
    reportOf({ fieldHeldBy: 'defender' }),
  );
  await desk.sees('The round is played.');
  await desk.expectSound('round-copy-offer');
  expect((await downloaded(desk, 'Download a backup')).toString()).toMatch(
    /^\{"format":"paymaster-backup"/,
  );
  await desk.page.getByText('The round is played.').waitFor({ state: 'detached' });
  await desk.tap('The desk');
  expect(await desk.fact('Last copy taken')).toMatch(/\d\d:\d\d/);
  await desk.expectSound('desk-backups');
});

it("is loud about a failing backup, on the desk and the host's screen", async () => {
  const league = await newLeague(app.server, { name: 'Unlucky League' });
  const failure = 'ENOSPC: no space left on device, write';
  await app.server.database.query(
    'INSERT INTO backup_notes (league_id, failure, failed_at) VALUES ($1, $2, now())',
    [league.id, failure],
  );
  const [desk, host] = await Promise.all([app.device(league.organizer.token), asHost()]);
  await desk.tap('Desk');
  for (const device of [desk, host]) {
    expect(await device.page.getByRole('alert').innerText()).toMatch(
      /automatic backup .*is failing.*ENOSPC/,
    );
    await device.expectSound(device === desk ? 'desk-backup-failing' : 'host-backup-failing');
  }
});
