import { NO_HASH } from '../../src/core/entry-hash';
import { amountsOf, expectRefusal } from '../support/expect';
import { TestLeague } from '../support/league';
import { newStorage } from '../support/storage';
import {
  COPIES,
  fixture,
  fromDump,
  hashOfMigration,
  tokenOf,
  upgraded,
  useReleased,
} from './fixtures';

const known = JSON.parse(fixture(1, 'answers.json'));

/** The migration and the restore must come to the same one. */
const checkpoints: object[] = [];

describe.each(COPIES)("version 1's %s", (_, open) => {
  const { as, companyOf, server } = useReleased(1, open);

  it('gives every answer that version 1 gave, and verifies to the same heads', async () => {
    const answers = Object.entries<object>(known.answers);
    expect(answers.filter(([path]) => path.endsWith('/verify'))).toHaveLength(3);
    for (const [path, answer] of answers) {
      const given = await as('Ann').get(path);
      const isLog = path.includes('/events');
      const added = isLog ? given.items.pop().kind : null;
      expect(added).toBe(isLog ? 'checkpoint' : null);
      expect({ path, answer: given }).toMatchObject({ path, answer: upgraded(answer) });
    }
  });

  it('is sealed by one checkpoint, which holds every row as it was found', async () => {
    const events = await as('Ann').all(`/leagues/${known.leagueId}/events`);
    expect(events.map(({ prevHash }) => prevHash)).toEqual([
      NO_HASH,
      ...events.slice(0, -1).map(({ hash }) => hash),
    ]);
    expect(events.filter(({ kind }) => kind === 'checkpoint')).toEqual([events.at(-1)]);
    const { effects, prevHash } = await as('Ann').get(`/events/${events.at(-1).id}`);
    const rows = (record: string) =>
      effects.filter((each: any) => each.record === record).map(({ after }: any) => after);
    expect(rows('company')).toHaveLength(3);
    expect(rows('deal').every(({ missionId }: any) => missionId !== null)).toBe(true);
    expect(rows('pilot').filter(({ persuasion }: any) => persuasion)).toHaveLength(1);
    checkpoints.push({ effects, prevHash });
    expect(checkpoints.at(-1)).toEqual(checkpoints[0]);
  });

  it('has no discrepancy', async () => {
    const audit = await as('Ann').get(`/leagues/${known.leagueId}/audit`);
    expect(audit).toMatchObject({ discrepancies: [], unchecked: [] });
  });

  // Version 2's rows have these digests. Contracts are compared without the two fields gained since.
  it('has the very events and missions that version 2 made of it', async () => {
    const [digests] = await server().database.query(`SELECT
      (SELECT prev_hash FROM events WHERE kind = 'checkpoint') AS events,
      (SELECT md5(string_agg(concat(
        regexp_replace(contracts::jsonb::text, ', "(choseEmployer": false|adjustedBattleValue": null)', '', 'g'),
        report, confirmed_by, disputes, cancellation, dice),
        '' ORDER BY seq)) FROM missions) AS missions`);
    expect(digests).toEqual({
      events: '99f776559311c21e1cbd455b5f959b1841f1dc82e490613d96f6a91cc0d7ddf6',
      missions: 'bafc35e1f93ca8e6f9afa070d14c03f2',
    });
  });

  it('has games that can be amended and voided, though not reopened', async () => {
    const organizer = as('The-organizer');
    const [game] = known.answers[`/leagues/${known.leagueId}/missions`].items;
    const correct = (how: string, body = {}) =>
      organizer.post(`/missions/${game.id}/${how}`, { reason: 'Misread', ...body });
    const rewind = ({ receipt }: any) =>
      organizer.post(`/events/${receipt.eventId}/rewind`, { reason: 'It was right' });
    expect((await expectRefusal(correct('reopen'), 409, 'cannot_rewind')).errors[0].detail).toMatch(
      /version 1/,
    );

    const { version, confirmedBy, ...report } = game.report;
    const amended = await correct('amend', { report: { ...report, fieldHeldBy: 'nobody' } });
    const lost = await organizer.all(`/companies/${game.defender.companyId}/units`);
    expect(lost.map(({ id }) => id).sort()).toEqual(game.defender.unitIds.toSorted());
    expect(amountsOf(amended.receipt.companies[1].entries)).toEqual([9_000_000]);
    await rewind(amended);

    const voided = await correct('void');
    const devils = await organizer.get(`/companies/${game.defender.companyId}/roster`);
    expect(devils.company.treasury).toBe(30_000_000 - 3_231_527 - 2 * 1_000_000);
    for (const { unitId: id, pilotId } of game.defender.force) {
      expect(devils.units).toContainEqual(expect.objectContaining({ id, pilotId, repairBill: 0 }));
    }
    await rewind(voided);
  });

  it('plays on: an undo, the open wash-up, a sealed choice and a new game', async () => {
    const [magpies, phoenix] = [await companyOf('Ann'), await companyOf('Bo')];
    await phoenix.api.post(`/events/${known.undoable}/undo`);
    expect(await phoenix.treasury()).toBe(30_000_000 - 3_231_527);
    await phoenix.settle();
    expect(await phoenix.treasury()).toBe(30_000_000 - 3_231_527 + 4_500_000 - 124_631);

    const move = { type: 'seal_allocation', tokens: 1 };
    expect((await phoenix.api.post(`${known.scenario}/moves`, move)).waitingOn).toEqual([
      magpies.ownerId,
    ]);

    const league = new TestLeague(known.leagueId, '', as('The-organizer'));
    await league.play(magpies, phoenix);
    for (const company of [magpies, phoenix]) {
      await company.settle();
      const { head } = known.answers[`${company.path}/ledger/verify`];
      expect((await company.api.get(`${company.path}/ledger/verify?head=${head}`)).ok).toBe(true);
    }
  });
});

it("gives version 1's units and forces the battle value of their designs", async () => {
  const storage = await newStorage();
  const server = await fromDump(1, storage, 'UPDATE public.designs SET battle_value = tons * 10;');
  try {
    const api = server.anonymous.as(tokenOf(1, 'Ann'));
    const { units } = await api.get(`/companies/${(await api.get('/me')).companyId}/roster`);
    const [{ attacker }] = await api.all(`/leagues/${known.leagueId}/missions`);
    for (const list of [units, attacker.force]) {
      expect(list).not.toEqual([]);
      expect(list).toMatchObject(list.map(({ tons }: any) => ({ battleValue: tons * 10 })));
    }
  } finally {
    await server.close();
    await storage.drop();
  }
});

it('has the first migration as it was released: a change of schema is a new migration', () => {
  expect(hashOfMigration('1798156800000-first-schema.ts')).toBe(known.firstMigrationSha256);
});
