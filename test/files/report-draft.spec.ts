import { expectRefusal } from '../support/expect';
import { newLeague, reportOf, type TestCompany } from '../support/league';
import { useServer } from '../support/server';
import { CLOSING, playWorkedExample, workedExampleIn } from '../support/worked-example';
import { codesOf, fixture } from './support';

const linesOf = async (company: TestCompany) =>
  (await company.ledger()).map(({ asset, category, amount, balance, explanation }) => ({
    asset,
    category,
    amount,
    balance,
    explanation,
  }));

const server = useServer();

describe('drafting a report', () => {
  it('gives the ledger of the worked example, once its flagged motive hits are put right', async () => {
    const { league, attacker, defender, terms, choices } = await workedExampleIn(
      await newLeague(server),
    );
    const { id } = await league.sign(attacker, defender, terms);
    const file = fixture('worked-example.mul')
      .replace(/ATTACKER-(\d)/g, (_, index) => attacker.units[index]!)
      .replace(/DEFENDER-(\d)/g, (_, index) => defender.units[index]!);
    const events = await league.events();
    const draft = await attacker.api.post(`/missions/${id}/report/draft`, file);
    expect(await league.events()).toEqual(events);
    expect(draft.unmatched).toEqual([]);
    expect(draft.warnings).toMatchObject([
      { code: 'field_holder_unknown' },
      { code: 'motive_hits_unknown', unitId: attacker.units[2], line: 23 },
      { code: 'fate_assumed', unitId: defender.units[0] },
      { code: 'gyro_assumed', unitId: defender.units[1] },
      { code: 'fate_assumed', unitId: defender.units[1] },
    ]);

    const report = reportOf({ ...draft.report, atClub: true });
    expect(report.attacker.units[2].damage.motiveHits).toBe(1);
    report.attacker.units[2].damage.motiveHits = 2;
    report.attacker.painted = true;
    report.defender.units[1].rescueRolls = [3];
    await league.organizer.put(`/missions/${id}/report`, report);
    await attacker.settle(choices);
    await defender.settle();
    const typed = await playWorkedExample(server);
    expect(await linesOf(attacker)).toEqual(await linesOf(typed.attacker));
    expect(await linesOf(defender)).toEqual(await linesOf(typed.defender));
    expect(await attacker.treasury()).toBe(CLOSING.attacker);
    const again = attacker.api.post(`/missions/${id}/report/draft`, file);
    await expectRefusal(again, 409, 'report_confirmed');
  });

  it('reads our own export, and never takes an unsigned or missing unit for another', async () => {
    const league = await newLeague(server);
    const a = await league.company('A', ['sentry', 'shockwave']);
    const b = await league.company('B', ['shockwave']);
    const { id } = await league.sign(a, b, { attacker: { unitIds: [a.units[0]] } });
    const [path, file] = [
      `/missions/${id}/report/draft`,
      await a.api.get(`${a.path}/roster/export?format=mul`),
    ];
    const draft = await b.api.post(`${path}?dryRun=true`, file);
    expect(draft.report).toMatchObject({
      attacker: { units: [{ unitId: a.units[0], fate: 'survived' }] },
      defender: { units: [] },
    });
    expect(draft.unmatched).toMatchObject([{ externalId: a.units[1], code: 'not_in_force' }]);
    expect(draft.warnings[2]).toMatchObject({ code: 'unit_missing', unitId: b.units[0] });
    await expectRefusal((await league.member()).api.post(path, file), 403, 'forbidden');
    await expectRefusal(a.api.post(path, '<!DOCTYPE unit><unit/>'), 422, 'invalid_file');
  });

  it('covers allies, and gives a kill to the crew that made it', async () => {
    const league = await newLeague(server);
    const [lead, ally, enemy] = [
      await league.company('A', ['sentry']),
      await league.company('B', ['shockwave']),
      await league.company('C', ['sentry']),
    ];
    const contract = ({ id, units }: TestCompany, employer: string) => ({
      companyId: id,
      employer,
      unitIds: units,
    });
    const { id } = await league.organizer.post(`${league.path}/missions`, {
      type: 'open_engagement',
      size: 'small',
      attacker: { ...contract(lead, 'Davion'), allies: [contract(ally, 'Davion')] },
      defender: contract(enemy, 'Kurita'),
    });
    const sentry = ({ units }: TestCompany) =>
      `<entity chassis="Sentry" model="SNT-04" externalId="${units[0]}"/>`;
    const { report } = await ally.api.post(
      `/missions/${id}/report/draft`,
      `<record>
          <survivors><entity chassis="Shockwave" model="SKW-2F" externalId="${ally.units[0]}"/></survivors>
          <salvage>${sentry(lead)}${sentry(enemy)}</salvage>
          <kills><kill killed="Sentry SNT-04 (C)" killer="${ally.units[0]}"/></kills>
        </record>`,
    );
    const destroyedBy = (await ally.roster()).units[0].pilotId;
    expect(report.attacker.units).toMatchObject([
      { unitId: lead.units[0], fate: 'wrecked' },
      { unitId: ally.units[0], fate: 'survived' },
    ]);
    expect(report.defender.units).toMatchObject([{ fate: 'wrecked', destroyedBy }]);
    const filed = await league.organizer.put(`/missions/${id}/report`, reportOf(report));
    expect(filed.report.defender.units).toMatchObject([{ destroyedBy }]);
  });

  it("lists a guest's wrecks by design", async () => {
    const league = await newLeague(server);
    const company = await league.company('A', ['sentry']);
    const designId = await league.design('shockwave');
    const { id } = await league.organizer.post(`${league.path}/missions`, {
      type: 'open_engagement',
      size: 'small',
      attacker: { companyId: company.id, employer: 'Davion', unitIds: company.units },
      defender: { guest: 'Pirates' },
    });
    const draft = await company.api.post(
      `/missions/${id}/report/draft`,
      `<record><survivors><entity chassis="Sentry" model="SNT-04"/></survivors><salvage>
          <entity chassis="Shockwave" model="SKW-2F"><location index="0" isDestroyed="true"/></entity>
          <entity chassis="Shockwave" model="SKW-2F"/>
        </salvage></record>`,
    );
    expect(draft.report.defender.wrecks).toMatchObject([{ designId, fate: 'wrecked' }]);
    expect(draft.unmatched).toMatchObject([{ line: 3, section: 'salvage' }]);
    expect(codesOf(draft.warnings)).toContain('guest_wreck');
    const filed = await league.organizer.put(`/missions/${id}/report`, reportOf(draft.report));
    expect(filed.status).toBe('settling');
  });
});
