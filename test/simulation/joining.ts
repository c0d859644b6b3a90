import assert from 'node:assert/strict';
import type { Api } from '../support/api';
import type { Campaign, Player } from './campaign';
import { foundCompany } from './outfitting';

export const MOST_PLAYERS = 5;

/** Gives a client with the new token. */
async function joinBy(campaign: Campaign, by: Api, invitation: object, who: object) {
  const route = `POST ${campaign.league.path}/invitations`;
  const { code } = await campaign.take({
    name: 'invite',
    by,
    route,
    body: invitation,
    expect: 'success',
    once: true,
  });
  const join = { name: 'join', by: by.as(null), route: 'POST /join', body: { code, ...who } };
  const { token } = await campaign.take({ ...join, expect: 'success' });
  if (campaign.random.chance(20)) await campaign.take({ ...join, expect: 'refusal' });
  return by.as(token);
}

function addMember(campaign: Campaign) {
  const name = `Player ${campaign.logCheck.rowsOf('member').length}`;
  return joinBy(campaign, campaign.league.organizer, {}, { name });
}

export async function addPlayer(campaign: Campaign) {
  const api = await addMember(campaign);
  campaign.players.push({ api, companyId: await foundCompany(campaign, api) });
}

/** A newcomer takes over all of a player's companies, and plays on. The one who left may be forgotten. */
export async function handOver(campaign: Campaign, player: Player) {
  const [old, heir] = [player.api, await addMember(campaign)];
  const [{ id: oldId }, { id: ownerId }] = [await old.get('/me'), await heir.get('/me')];
  const reason = 'Moved away';
  for (const { company } of [...campaign.auditor.rosters.values()]) {
    if (company.ownerId !== oldId) continue;
    await campaign.rule('hand_over', `POST /companies/${company.id}/hand-over`, {
      ownerId,
      reason,
    });
  }
  player.api = heir;

  const [route, body] = [`POST /companies/${player.companyId}/pilots`, { name: 'A spy' }];
  await campaign.take({ name: 'trespass', by: old, route, body, expect: 'refusal' });
  assert.equal(campaign.lastProblem.code, 'forbidden');
  if (campaign.random.chance(50)) {
    await campaign.rule('forget', `POST /members/${oldId}/forget`, { reason });
  }
}

/** Gives a client with a token of the scope `roster`, and that token's id. */
export async function connectTool(campaign: Campaign, { api }: Player) {
  const { id: tokenId, token } = await campaign.take({
    name: 'connect_tool',
    by: api,
    route: `POST /members/${(await api.get('/me')).id}/tokens`,
    body: { device: 'A roster builder', scope: 'roster' },
    expect: 'success',
    once: true,
  });
  return { api: api.as(token), tokenId };
}

/** The player plays on from a new device, and signs the old one out. */
export async function changeDevice(campaign: Campaign, player: Player) {
  const old = player.api;
  const { id: memberId, tokenId } = await old.get('/me');
  player.api = await joinBy(campaign, old, { memberId }, { device: 'A new phone' });
  const route = `DELETE /tokens/${tokenId}`;
  await campaign.take({ name: 'sign_out', by: player.api, route, expect: 'success' });
  assert.equal((await old.send('GET', '/me')).status, 401, 'A signed-out device still works');
}
