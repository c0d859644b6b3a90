import { expectRefusal } from '../support/expect';
import { newLeague } from '../support/league';
import { useServer } from '../support/server';

const server = useServer();

const TEXT = '=Desert camo, "mostly";\nTreasury: 5 🦅';

async function noted() {
  const league = await newLeague(server);
  const company = await league.company('Red', ['scout']);
  const paths = [company.path, `/units/${company.units[0]}`, `/pilots/${company.pilots[0]}`];
  return { league, company, paths };
}

describe('notes', () => {
  it('are written, kept through a rename, undone and cleared, on a company, unit and crew', async () => {
    const { league, company, paths } = await noted();
    const { api } = company;
    for (const path of paths) {
      const { name } = await api.get(path);
      expect(await api.patch(path, { notes: TEXT })).toMatchObject({ name, notes: TEXT });
      expect(await api.patch(path, { name: 'New' })).toMatchObject({ name: 'New', notes: TEXT });
      const cleared = await api.patch(path, { notes: null });
      expect(cleared.notes).toBe('');
      await api.post(`/events/${cleared.receipt.eventId}/undo`);
      expect((await api.get(path)).notes).toBe(TEXT);
      await expectRefusal(api.patch(path, {}), 400, 'invalid_request');
      await expectRefusal(api.patch(path, { notes: 'x'.repeat(5001) }), 400, 'invalid_request');
    }
    expect(await league.events('?kind=notes_changed')).toHaveLength(6);
    expect((await api.get(`${league.path}/verify`)).findings).toEqual([]);
  });

  it('can be given to a new company, unit or crew', async () => {
    const league = await newLeague(server);
    const { api } = await league.member();
    const company = await api.post(`${league.path}/companies`, { name: 'Red', notes: 'a' });
    const path = `/companies/${company.id}`;
    const designId = await league.design('scout');
    const unit = await api.post(`${path}/units`, { designId, notes: 'b' });
    const crew = await api.post(`${path}/pilots`, { name: 'Ace', notes: 'c' });
    expect([company.notes, unit.notes, crew.notes]).toEqual(['a', 'b', 'c']);
  });

  it('leave an offer for the unit open', async () => {
    const { league, company } = await noted();
    const buyerId = (await league.company('Blue')).id;
    const [unitId] = company.units;
    const sale = { kind: 'sale', unitId, buyerId, price: 1, proposedBy: company.id };
    const { id } = await company.api.post(`${league.path}/deals`, sale);
    await company.api.patch(`/units/${unitId}`, { notes: 'One careful owner' });
    expect((await company.api.get(`/deals/${id}`)).status).toBe('open');
  });

  it('go out in the roster sheet, and come back', async () => {
    const { league, company, paths } = await noted();
    for (const [place, path] of paths.entries()) {
      await company.api.patch(path, { notes: TEXT + place });
    }
    const sheet = await company.api.get(`${company.path}/roster/export?format=csv`);
    const twin = await league.company('Twin');
    const imported = await league.organizer.post(`${twin.path}/roster/import`, sheet);
    const rows = [imported.company, imported.units[0], imported.pilots[0], imported.pilots[1]];
    expect(rows.map(({ notes }) => notes)).toEqual([TEXT + 0, TEXT + 1, TEXT + 2, '']);
    expect(imported.warnings).toEqual([]);
  });

  it("under a plain heading may be private, so they are not read, and the company's stay", async () => {
    const { league, company } = await noted();
    await company.api.patch(company.path, { notes: 'Ours' });
    const sheet = 'Mech,Pilot,Skills,Notes\nSample Scout S-1,Ann,4/5,Rusty\n,Bo,5/6,Keen\n';
    const imported = await league.organizer.post(`${company.path}/roster/import`, sheet);
    const rows = [imported.company, ...imported.units, ...imported.pilots];
    expect(rows.map(({ notes }) => notes)).toEqual(['Ours', '', '', '']);
    expect(imported.warnings[0].detail).toBe('The column "Notes" is not read');
  });

  it('are refused in an import whose event would be too long for a backup to hold', async () => {
    const { league, company } = await noted();
    const notes = '戦'.repeat(5000);
    const rows = `Sample Scout S-1,4/5,${notes},${notes}\n`.repeat(450);
    const sheet = `Mech,Skills,Unit notes,Crew notes\n${rows}`;
    const importing = league.organizer.post(`${company.path}/roster/import`, sheet);
    expect((await expectRefusal(importing, 413, 'too_large')).detail).toMatch(/shorten the notes/);
  });
});
