import ipaddr from 'ipaddr.js';
import { invalid, refusalOf } from '../core/refusal';
import type { WebhookPolicy } from '../core/webhook';

/** A name with no dot, or with an ending that is kept for a computer's own network. */
const LOCAL_NAME = /^[^.]*\.?$|\.(localhost|local|internal|home\.arpa)\.?$/;

/** The only IPv6 addresses that are routed on the internet. */
const GLOBAL_IPV6 = ipaddr.parseCIDR('2000::/3');

/**
 * Refuses what can be told from the address alone, so that the organizer hears of it at once. Where a
 * name leads is judged each time that the server connects. No refusal repeats the address.
 */
export function assertAllowed(address: string, policy: WebhookPolicy): void {
  if (!URL.canParse(address)) {
    throw invalid('/url', 'url must be a whole address, such as https://bot.example/paymaster');
  }
  const detail = faultIn(new URL(address), policy);
  if (detail !== null) throw refusalOf('address_not_allowed', [{ pointer: '/url', detail }]);
}

function faultIn({ protocol, hostname }: URL, policy: WebhookPolicy): string | null {
  if (policy === 'off') return 'Whoever runs this server has turned webhooks off';
  if (policy === 'any') {
    return /^https?:$/.test(protocol) ? null : 'The address must begin with https:// or http://';
  }
  if (!isPublic(hostname)) {
    return 'That is no public address. Whoever runs this server can allow it with PAYMASTER_WEBHOOKS=any';
  }
  return protocol === 'https:' ? null : 'The address must begin with https://';
}

/** `URL` has already turned each spelling of an IP address, such as 0x7f.1, into the usual one. */
function isPublic(hostname: string): boolean {
  const host = hostname.replace(/^\[|\]$/g, '');
  if (!ipaddr.isValid(host)) return !LOCAL_NAME.test(host);
  const ip = ipaddr.parse(host);
  return ip.range() === 'unicast' && (ip.kind() === 'ipv4' || ip.match(GLOBAL_IPV6));
}
