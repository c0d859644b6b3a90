import { readFileSync } from 'node:fs';
import { newLeague } from '../../support/league';
import { CLOSING, playWorkedExample } from '../../support/worked-example';
import { crowdedLeague, LONG } from './crowded';
import { useApp } from './harness';

const app = useApp();

it("shows the standings, tonight's table, a rival's roster and a game's story", async () => {
  const { league, own, rival } = await crowdedLeague(app.server);
  const idle = await league.company('Paper Lanterns', ['sentry']);
  const loss = {
    unitId: rival.units[1],
    fate: 'wrecked',
    crew: 'killed',
    destroyedBy: own.pilots[0],
  };
  await league.play(own, rival, {
    title: 'The bridge at Kestrel Ford',
    story: 'It rained.\n<script>Nobody</script> had brought a coat.',
    defender: { units: [loss] },
  });
  await Promise.all([own.settle(), rival.settle()]);
  await league.organizer.post(`${league.path}/rounds`, {
    playedOn: '2026-03-10',
    size: 'large',
    companyIds: [own.id, rival.id, idle.id],
    tables: [{ attackerIds: [rival.id], defenderIds: [own.id] }],
  });
  const phone = await app.device(own.api.token);
  await phone.row('Round 1', 'Table 1').waitFor();
  await phone.expectSound('home');
  await phone.tap('All news');
  await phone.expectSound('news');

  await phone.tap('League');
  await phone.row('Round 1', 'Paper Lanterns has the bye').waitFor();
  await phone.row('Most kills', LONG.crew).waitFor();
  await phone.row('The fallen', LONG.rival).waitFor();
  await phone.row('Standings', LONG.company).getByText('won 1, drew 0, lost 0').waitFor();
  await phone.expectSound('standings');

  await phone.row('Standings', LONG.rival).getByRole('link').click();
  await phone.sees('Paperwork');
  expect(await phone.page.getByText(/^(Shop|Recruit|Rename|Fold the company)$/).count()).toBe(0);
  await phone.expectSound('rival');
  await phone.tap('Games', phone.page.getByRole('main'));
  await phone.expectSound('games');
  await phone.tap(/Kestrel Ford/);
  await phone.sees('<script>Nobody</script> had brought a coat.');
  await phone.expectSound('game-settled');
});

it("shows each ledger line's working, and opens the sheets with no second sign-in", async () => {
  const { attacker } = await playWorkedExample(app.server, { public: false });
  const phone = await app.device(attacker.api.token);
  await phone.tap('Ledger');
  await phone.sees('Entries');
  expect(await phone.fact('Treasury')).toBe(CLOSING.attacker.toLocaleString('en-US'));
  const { explanation } = (await attacker.ledger('?category=repair'))[0];
  for (const part of explanation.split(': ')) await phone.sees(part);
  const [newest] = await phone.section('Entries').getByRole('listitem').allInnerTexts();
  expect(newest).toMatch(/^Recruit[^]*13,927,519$/);
  await phone.row('In and out', 'Contract pay').getByText('+4,500,000').waitFor();
  await phone.expectSound('ledger');
  await phone.tap('Faction points');
  await phone.sees('−2 FP');
  const [file] = await Promise.all([
    phone.page.waitForEvent('download'),
    phone.tap('Download for a spreadsheet'),
  ]);
  expect(readFileSync(await file.path(), 'utf8')).toContain(explanation);

  await phone.tap('Company');
  await phone.tap('Printable roster');
  await phone.page.waitForURL(`${app.origin}${attacker.path}`);
  await phone.sees('Shockwave SKW-4G');
});

it('says that history has changed when an older backup is restored', async () => {
  const league = await newLeague(app.server);
  const own = await league.company('Iron Magpies');
  const backup = await app.server.admin.send('GET', `${league.path}/backup`);
  await league.company('Dust Devils');
  const phone = await app.device(own.api.token);
  await phone.tap('League');
  await phone.tap('Check the books');
  await phone.sees('The books hold.');
  await phone.expectSound('books-hold');
  await phone.page.goto('about:blank');

  await app.wipe();
  await app.server.admin.post('/leagues/restore', backup.bytes);
  await phone.page.goto('/app');
  await phone.sees("This league's history has changed.");
  await phone.expectSound('history-changed');
  await phone.page.reload();
  await phone.sees("This league's history has changed.");
  await phone.tap('League');
  await phone.tap('Check the books');
  await phone.sees('The books do not hold.');
  await phone.sees('What this device saw last is no longer in the history.');
  await phone.expectSound('books-do-not-hold');
  await phone.tap('Close');
  await phone.tap('I know why');
  await phone.page.getByRole('alert').waitFor({ state: 'detached' });
  expect(await phone.section('Standings').getByRole('listitem').count()).toBe(1);
});
