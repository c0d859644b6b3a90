import { asText } from '../../seasons/rounds/markdown.rules';
import type { Format } from './format.rules';

const DISCORD_HOST = /(^|\.)discord(app)?\.com$/;

/** The flag that keeps Discord from adding a preview of any link. */
const SUPPRESS_EMBEDS = 1 << 2;

export const DISCORD: Format = {
  called: 'a webhook to Discord',
  // Discord may block a client whose name is not of this form.
  userAgent: 'DiscordBot (Paymaster, 1)',
  target(address) {
    const url = new URL(address);
    // The address that Discord hands out names no version of its API, and so gets a deprecated one.
    if (DISCORD_HOST.test(url.hostname)) {
      url.pathname = url.pathname.replace(/^\/api\/webhooks\//, '/api/v10/webhooks/');
    }
    // Without this Discord answers before it has saved the message, and never tells of a failure.
    url.searchParams.set('wait', 'true');
    return url;
  },
  testBody: ({ name }) => discordBody(`**Test:** the news of ${asText(name)} will be posted here.`),
  // 401 is for a webhook whose token has been replaced. Discord bans those who go on calling.
  finalStatuses: { 401: 'deleted_in_discord', 404: 'deleted_in_discord' },
};

export function discordBody(content: string): object {
  return { content, allowed_mentions: { parse: [] }, flags: SUPPRESS_EMBEDS };
}
