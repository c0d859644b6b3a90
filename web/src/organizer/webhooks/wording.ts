import type { Webhook } from 'paymaster/api';

export const FORMAT_NAMES: Record<Webhook['format'], string> = {
  discord: 'Discord',
  standard: 'A program',
};

export const WHY_OFF: Record<NonNullable<Webhook['offReason']>, string> = {
  failing: 'It failed for about three days. Mend the receiver, then switch it on.',
  gone: 'The receiver said that it wants no more.',
  deleted_in_discord: 'Discord does not know this address. Remove it here, and set up a new one.',
  no_organizer:
    'Whoever set it up is no longer an organizer, or is signed out everywhere. Switch it on only if you know who reads it.',
  went_back: 'The league went back to a backup. Once it is switched on, it posts from then on.',
  server_off: 'Whoever runs this server has turned webhooks off.',
};
