import { newLeague, reportOf, type TestCompany } from '../../support/league';
import { nightOf, tableOf } from '../../seasons/club';
import { type Device, useApp } from './harness';

const app = useApp();

/** The API requests that a phone makes from now on. Those for waiting devices go by the clock. */
function requestsOf({ page }: Device, { withClocked = false } = {}) {
  const made: string[] = [];
  page.on('request', (request) => {
    const { pathname } = new URL(request.url());
    if (pathname.startsWith('/v1/') && (withClocked || !pathname.endsWith('/sign-in-requests'))) {
      made.push(pathname.split('/').at(-1)!);
    }
  });
  return made;
}

async function hall() {
  const league = await newLeague(app.server);
  const companies: TestCompany[] = [];
  for (const name of ['Ash', 'Birch', 'Cedar', 'Elm']) {
    companies.push(await league.company(name, ['scout', 'scout']));
  }
  const [a, b, c, d] = companies as [TestCompany, TestCompany, TestCompany, TestCompany];
  const startRound = () =>
    league.organizer.post(
      `${league.path}/rounds`,
      nightOf(companies, { tables: [tableOf(a, b), tableOf(c, d)] }),
    );
  const signAt = (missionId: string, attacker: TestCompany, defender: TestCompany) =>
    league.organizer.patch(`/missions/${missionId}`, {
      attacker: { unitIds: attacker.units, salvageRights: 100 },
      defender: { unitIds: defender.units, salvageRights: 100 },
    });
  const phone = await app.device(a.api.token);
  /** Waits until the phone has read the news of the league's latest event, and all else with it. */
  const caughtUp = async () => {
    const { summary } = (await league.events()).at(-1);
    await phone.section('News').getByRole('listitem').first().getByText(summary).waitFor();
    await phone.page.waitForTimeout(500);
  };
  return { league, a, b, c, d, phone, startRound, signAt, caughtUp };
}

it("opens Home with at most 10 requests, and makes at most 2 for another company's event", async () => {
  const { league, c, d, phone, startRound, signAt, caughtUp } = await hall();
  const [, { missionId }] = (await startRound()).tables;
  await caughtUp();
  const opening = requestsOf(phone, { withClocked: true });
  await phone.page.reload();
  await caughtUp();
  expect(opening.length).toBeLessThanOrEqual(10);

  const made = requestsOf(phone);
  const newcomer = await league.member();
  await caughtUp();
  for (const act of [
    () => league.company('Fir', [], newcomer),
    () => c.api.patch(c.path, { name: 'Red Cedar' }),
    () => signAt(missionId, c, d),
    () => league.organizer.put(`/missions/${missionId}/report`, reportOf()),
    () => c.settle(),
  ]) {
    made.length = 0;
    await act();
    await caughtUp();
    expect(made.length).toBeLessThanOrEqual(2);
  }
});

it('leaves Home as a fresh reading would show it, after each event', async () => {
  const { league, a, b, phone, startRound, signAt, caughtUp } = await hall();
  const fresh = await app.device(a.api.token);
  const textOn = ({ page }: Device) => page.locator('body').innerText();
  const { organizer, path } = league;
  let missionId = '';
  let folding = { id: '' };
  const lost = { attacker: { units: [{ unitId: a.units[1], fate: 'abandoned', crew: 'killed' }] } };
  for (const act of [
    async () => ({ missionId } = (await startRound()).tables[0]),
    () => b.api.patch(b.path, { name: 'Silver Birch' }),
    () => signAt(missionId, a, b),
    () =>
      organizer.put(
        `/missions/${missionId}/report`,
        reportOf({ ...lost, fieldHeldBy: 'defender' }),
      ),
    () => a.settle(),
    () => b.settle(),
    () => b.api.post(`/units/${a.units[1]}/sell`),
    () => organizer.patch(path, { name: 'Winter League' }),
    () => organizer.patch(`/members/${a.ownerId}`, { name: 'Ines' }),
    () => organizer.post(`${path}/seasons`, { name: 'Spring', carryOver: 'all' }),
    async () => {
      await a.api.post(`${a.path}/fold`);
      folding = (await league.events()).at(-1);
    },
    () => organizer.post(`/events/${folding.id}/rewind`, { reason: 'A slip' }),
  ]) {
    await act();
    await caughtUp();
    await fresh.page.reload();
    await fresh.section('News').getByRole('listitem').first().waitFor();
    await fresh.page.waitForTimeout(500);
    await fresh.page.locator('.loading').first().waitFor({ state: 'detached' });
    expect(await textOn(phone)).toBe(await textOn(fresh));
  }
});
