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

export async function addPlayer(campaign: Campaign) {
  const name = `Player ${campaign.players.length + 1}`;
  const api = await joinBy(campaign, campaign.league.organizer, {}, { name });
  campaign.players.push({ api, companyId: await foundCompany(campaign, api) });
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
