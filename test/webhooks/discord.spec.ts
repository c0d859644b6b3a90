import { expectRefusal } from '../support/expect';
import { newLeague, reportOf, type TestCompany, type TestLeague } from '../support/league';
import { useOwnServer } from '../support/own-server';
import { answering, type Inbox, POSTS_TO_LOOPBACK, useReceiver } from '../support/receiver';
import { hook } from './hook';

const server = useOwnServer(POSTS_TO_LOOPBACK);
const receiver = useReceiver();

const channelOf = (league: TestLeague, given = {}) =>
  hook(league, receiver.inbox(), { format: 'discord', ...given });
const postsIn = ({ accepted }: Inbox) => accepted.map(({ body }) => body.content as string);

/** Seats the companies two by two, in order. */
async function night(league: TestLeague, names: string[], more = {}) {
  const companies: TestCompany[] = [];
  for (const name of names) companies.push(await league.company(name, ['scout']));
  const companyIds = companies.map(({ id }) => id);
  const tables = companyIds.flatMap((id, index) =>
    index % 2 ? { attackerIds: [companyIds[index - 1]], defenderIds: [id], type: 'escort' } : [],
  );
  const given = { playedOn: '2026-03-14', size: 'small', companyIds, tables, ...more };
  const round = await league.organizer.post(`${league.path}/rounds`, given);
  const games = round.tables.map(({ missionId }: any) => `/missions/${missionId}`);
  async function play(table: number) {
    for (const [place, side] of ['attacker', 'defender'].entries()) {
      const unitIds = companies[table * 2 + place].units;
      await league.organizer.post(`${games[table]}/sign`, { side, unitIds });
    }
    await league.organizer.put(`${games[table]}/report`, reportOf({ fieldHeldBy: 'defender' }));
  }
  const digest = async () => (await league.organizer.get(`/rounds/${round.id}/digest`)).messages;
  return { companies, games, play, digest };
}

// Each test has a league of its own, and spends most of its time waiting for the next delivery.
it.concurrent('posts pairings, results, and the digest once the round is finished', async () => {
  const league = await newLeague(server);
  const { inbox, caughtUp } = await channelOf(league);
  const { companies, games, play, digest } = await night(league, ['A', 'B', 'C', 'D', 'E']);
  await play(0);
  await caughtUp();
  expect(postsIn(inbox)).toEqual([
    '**Pairings:** Round 1 of Season 1 started, with 2 tables\n' +
      '- Table 1: A against B, in a small escort\n- Table 2: C against D, in a small escort\n- Bye: E',
    '**Result:** A beat B in a small escort',
  ]);

  const forfeit = { companyId: companies[2].id, reason: 'No show' };
  const { receipt } = await league.organizer.post(`${games[1]}/forfeit`, forfeit);
  await caughtUp();
  expect(postsIn(inbox).slice(2)).toEqual(['**Result:** C forfeited to D', ...(await digest())]);

  const prize = { reason: 'A prize', cbills: 5 };
  const adjusted = await league.organizer.post(`${companies[4].path}/adjustments`, prize);
  for (const { eventId } of [adjusted.receipt, receipt]) {
    await league.organizer.post(`/events/${eventId}/rewind`, { reason: 'A mistake' });
  }
  await caughtUp();
  expect(postsIn(inbox).slice(4)).toEqual([
    expect.stringMatching(/^\*\*Correction:\*\* .*C forfeited to D/),
  ]);
});

it.concurrent(
  'posts one digest when it catches up, even if the last table was cancelled',
  async () => {
    const league = await newLeague(server);
    const { path, inbox, becomes, caughtUp } = await channelOf(league);
    const pairingsOnly = await channelOf(league, { kinds: ['round_started'] });
    inbox.next = [answering(503, { 'retry-after': '3600' })];
    const { games, play, digest } = await night(league, ['A', 'B', 'C', 'D']);
    await becomes('failing', ({ nextTryAt }) => nextTryAt);
    await play(0);
    await league.organizer.post(`${games[1]}/cancel`, { reason: 'Out of time' });
    await league.organizer.post(`${path}/resume`);
    await Promise.all([caughtUp(), pairingsOnly.caughtUp()]);

    const [pairings, ...rest] = postsIn(inbox);
    expect(rest).toEqual(['**Result:** A beat B in a small escort', ...(await digest())]);
    expect(postsIn(pairingsOnly.inbox)).toEqual([pairings]);
  },
);

it.concurrent(
  'keeps text as text, splits a long post, and pauses when it is asked to',
  async () => {
    const league = await newLeague(server);
    const { inbox, caughtUp } = await channelOf(league);
    inbox.next = [
      answering(200, { 'x-ratelimit-remaining': '0', 'x-ratelimit-reset-after': '1.2' }),
      answering(429, { 'retry-after': '2' }),
    ];
    await night(league, ['@everyone', '**[Loot](https://x.example)**'], {
      briefing: '*'.repeat(3000),
    });
    await inbox.hasAccepted(4);
    await caughtUp();

    const posts = postsIn(inbox);
    expect(posts[0]).toContain(
      '@\u200beveryone against \\*\\*\\[Loot\\]\\(https\\:\u200b//x.\u200bexample',
    );
    expect(posts.join('').split('**Briefing:** ')[1].replaceAll('\n', '')).toBe('\\*'.repeat(3000));
    for (const { url, body } of inbox.received) {
      expect(url).toMatch(/\?wait=true$/);
      expect(body).toEqual({
        content: expect.any(String),
        allowed_mentions: { parse: [] },
        flags: 4,
      });
      expect(body.content.length).toBeLessThanOrEqual(2000);
    }
    const [first, refused, again] = inbox.received;
    expect(again.text).toBe(refused.text);
    expect(refused.at - first.at).toBeGreaterThan(1190);
    expect(again.at - refused.at).toBeGreaterThan(1990);
  },
);

it.concurrent.each(['an event', 'a test'])('makes no call after a 404 to %s', async (what) => {
  const league = await newLeague(server);
  const witness = await hook(league, receiver.inbox());
  const { id, path, inbox, becomes } = await channelOf(league, { kinds: ['member_added'] });
  inbox.next = [answering(404)];
  await (what === 'a test' ? league.organizer.post(`${path}/test`) : league.member());
  expect((await becomes('off', ({ offReason }) => offReason)).offReason).toBe('deleted_in_discord');

  await expectRefusal(league.organizer.post(`${path}/test`), 409, 'webhook_deleted');
  await expectRefusal(league.organizer.post(`${path}/resume`), 409, 'webhook_deleted');
  await server.database.query('UPDATE webhooks SET next_try_at = NULL WHERE id = $1', [id]);
  await league.member();
  await witness.caughtUp();
  expect(inbox.received).toHaveLength(1);
});

it.concurrent(
  'shows a message that it cannot make as a failure, and posts it once it can',
  async () => {
    const league = await newLeague(server);
    const { id, path, inbox, becomes, caughtUp } = await channelOf(league);
    const { query } = server.database;
    await query("UPDATE webhooks SET fault = 'failing' WHERE id = $1", [id]);
    await night(league, ['A', 'B']);
    const flipRoundsSeq = () =>
      query('UPDATE rounds SET seq = -seq WHERE league_id = $1', [league.id]);
    await flipRoundsSeq();
    await league.organizer.post(`${path}/resume`);
    const { lastFailure } = await becomes('failing', ({ nextTryAt }) => nextTryAt);
    expect(lastFailure).toBe("The message could not be made; the server's log says why");
    await flipRoundsSeq();
    await caughtUp();
    expect(postsIn(inbox)).toEqual([expect.stringContaining('A against B')]);
  },
);
