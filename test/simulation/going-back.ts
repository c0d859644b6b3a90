import assert from 'node:assert/strict';
import type { Api } from '../support/api';
import type { Campaign } from './campaign';
import { ruleChange } from './guesses';
import { connectTool } from './joining';

/**
 * The host deletes the league and restores it, and after a few moves goes back to that backup again.
 * Nothing audits those moves, so any trace of them fails a check. Only a sign-out must outlive them.
 */
export async function goBack(campaign: Campaign, admin: Api) {
  const { league, random, auditor, logCheck } = campaign;
  const player = random.pick(campaign.players);
  const tool = await connectTool(campaign, player);
  campaign.lastStep = { name: 'go_back', by: admin, route: 'POST /backups/restore' };
  const { name } = await league.organizer.get(league.path);
  const { lastBackup } = await admin.delete(`${league.path}?name=${encodeURIComponent(name)}`);
  await admin.post('/backups/restore', { name: lastBackup });

  const grant = { reason: 'To be lost', cbills: 1_000_000, leaguePoints: 5 };
  await league.organizer.send('POST', `/companies/${player.companyId}/adjustments`, grant);
  await league.organizer.send('PATCH', `${league.path}/rulebook`, ruleChange(random));
  await player.api.delete(`/tokens/${tool.tokenId}`);
  // These two reads fill the server's caches with what is about to be lost.
  await league.organizer.get(`${league.path}/standings`);
  await league.organizer.get(`/companies/${player.companyId}/roster`);
  await admin.post('/backups/restore', { name: lastBackup });

  const events = await logCheck.catchUp();
  assert.deepEqual(
    events.map(({ kind }) => kind),
    ['league_restored'],
  );
  await auditor.follow(events, [], { bystanders: true });
  await logCheck.assertRows();
  assert.equal((await tool.api.send('GET', '/me')).status, 401, 'Going back signed a tool in');
  campaign.note('go_back', 'done');
}
