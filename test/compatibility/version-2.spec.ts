import { COPIES, fixture, hashOfMigration, upgraded, useReleased } from './fixtures';
import { playOn } from './play-on';

const known = JSON.parse(fixture(2, 'answers.json'));

describe.each(COPIES)("version 2's %s", (_, open) => {
  const { as, companyOf } = useReleased(2, open);

  it('gives every answer that version 2 gave, and verifies to the same heads', async () => {
    expect(known.answers[`/leagues/${known.leagueId}/verify`].ok).toBe(true);
    for (const [path, answer] of Object.entries<object>(known.answers)) {
      expect({ path, answer: await as('Ann').get(path) }).toMatchObject({
        path,
        answer: upgraded(answer),
      });
    }
  });

  it('has no discrepancy, before or after each of its games is amended', async () => {
    const organizer = as('The organizer');
    const audit = () => organizer.get(`/leagues/${known.leagueId}/audit`);
    expect(await audit()).toMatchObject({ discrepancies: [], unchecked: [] });
    const games = await organizer.all(`/leagues/${known.leagueId}/missions?status=closed`);
    expect(games.length).toBeGreaterThan(2);
    for (const { id, report: filed } of games) {
      const { version, confirmedBy, ...report } = filed;
      const { receipt } = await organizer.post(`/missions/${id}/amend`, {
        reason: 'Misread',
        report: { ...report, atClub: !report.atClub },
      });
      for (const { entries } of receipt.companies) {
        expect(entries).toMatchObject([
          { category: 'club_bonus', amount: report.atClub ? -200_000 : 200_000 },
        ]);
      }
      expect((await audit()).discrepancies).toEqual([]);
      await organizer.post(`/events/${receipt.eventId}/rewind`, { reason: 'It was right' });
    }
  });

  it('finds its designs by their bare letters and digits', async () => {
    const found = await as('Ann').all(`/leagues/${known.leagueId}/designs?q=SentrySNT04`);
    expect(found).toMatchObject([{ model: 'SNT-04' }]);
  });

  it('has empty notes, in the past too, and verifies once it is given some', async () => {
    const { api, path, roster } = await companyOf('Cy');
    const { units, pilots, company } = await roster();
    const [founding] = await api.all(`/leagues/${known.leagueId}/events?companyId=${company.id}`);
    const [past] = await api.all(`/events/${founding.id}/rosters`);
    const rows = [company, ...units, ...pilots, past.company, ...past.pilots];
    expect(new Set(rows.map(({ notes }) => notes))).toEqual(new Set(['']));
    const { receipt } = await api.patch(path, { notes: 'Est. 3085' });
    expect(await api.get(`/leagues/${known.leagueId}/verify`)).toMatchObject({ findings: [] });
    await api.post(`/events/${receipt.eventId}/undo`);
    expect((await api.get(path)).notes).toBe('');
  });

  it('plays on: an undo, the open wash-up, a sealed choice and a new game', async () => {
    const { league, owls } = await playOn(known, { as, companyOf });
    const { head } = known.answers[`${league.path}/verify`];
    expect(await owls.api.get(`${league.path}/verify?head=${head}`)).toMatchObject({ ok: true });
  });
});

it("has version 2's migrations as they were released: a change of schema is a new migration", () => {
  const hashes = Object.keys(known.migrations).map(hashOfMigration);
  // The second file holds its own copy of the code that it imported when the fixture was written.
  // `version-1.spec.ts` shows that it still makes the same rows.
  const second = '6661039481dde2202bc6aaf78e17308d5ccae7584e4f0e6d03e930cad3ab1c70';
  expect(hashes).toEqual([Object.values(known.migrations)[0], second]);
});
