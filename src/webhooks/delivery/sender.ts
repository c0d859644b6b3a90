import http, { type RequestOptions } from 'node:http';
import https from 'node:https';
import { Injectable } from '@nestjs/common';
import { RequestFilteringHttpsAgent } from 'request-filtering-agent';
import { Webhook as Signer } from 'standardwebhooks';
import { codeOf, messageOf } from '../../core/errors';
import type { Webhook, WebhookMessage } from '../../core/webhook';
import { FORMATS } from '../formats/formats.rules';
import { WebhookSettings } from '../webhook-settings';
import { failed, type Outcome, outcomeOf, type Reply } from './outcome.rules';

export const TIMEOUT_SECONDS = 15;

/** It judges the IP address that each connection goes to, so a name cannot be pointed inwards later. */
const PUBLIC_ONLY = new RequestFilteringHttpsAgent();

/** By an error's code, or its message if it has none. A message may name the address, so none is shown. */
const CAUSES: [RegExp, string][] = [
  [/is not allowed|^ERR_INVALID_PROTOCOL$/, 'This server posts only to public addresses, by HTTPS'],
  [/^(TIMED_OUT|ETIMEDOUT)$/, `The receiver did not answer within ${TIMEOUT_SECONDS} s`],
  [/^(ENOTFOUND|EAI_AGAIN)$/, "The receiver's name was not found"],
  [/^ECONNREFUSED$/, 'The receiver refused the connection'],
  [/^(ECONNRESET|EPIPE|CLOSED)$/, 'The receiver closed the connection without an answer'],
  [/CERT|^UNABLE_TO_VERIFY/, "The receiver's certificate is not trusted"],
  [/^(HPE_|EPROTO$|ERR_SSL_)/, "The receiver's answer could not be read"],
];

/** Makes one signed request. It is the only place where the server connects to a webhook's address. */
@Injectable()
export class Sender {
  constructor(private readonly settings: WebhookSettings) {}

  /** Never throws: whatever goes wrong is the outcome's failure. */
  async send(webhook: Webhook, message: WebhookMessage, signal?: AbortSignal): Promise<Outcome> {
    const format = FORMATS[webhook.format];
    const body = JSON.stringify(message.body);
    const now = new Date();
    const headers = {
      'Content-Type': 'application/json',
      'User-Agent': format.userAgent,
      'webhook-id': message.id,
      'webhook-timestamp': Math.floor(now.getTime() / 1000),
      'webhook-signature': new Signer(webhook.secret).sign(message.id, now, body),
    };
    // `false` is a new, plain agent, which keeps no connection open.
    const agent = this.settings.webhooks === 'any' ? false : PUBLIC_ONLY;
    try {
      const reply = await post(format.target(webhook.url), { headers, agent, signal }, body);
      return outcomeOf(reply, format, Date.now());
    } catch (error) {
      const sign = codeOf(error) || messageOf(error);
      const cause = CAUSES.find(([pattern]) => pattern.test(sign))?.[1];
      return failed(cause ?? 'The receiver could not be reached');
    }
  }
}

/** Node follows no redirect, and reads at most 16 kB of headers. The answer's body is never read. */
function post(url: URL, options: RequestOptions, body: string): Promise<Reply> {
  return new Promise((resolve, reject) => {
    const client = url.protocol === 'https:' ? https : http;
    const request = client.request(url, { ...options, method: 'POST' }, (response) => {
      resolve({ status: response.statusCode ?? 0, headers: response.headers });
      response.destroy();
    });
    // One deadline for it all: a socket's own timeout starts again with each byte that trickles in.
    const deadline = setTimeout(() => {
      request.destroy(new Error('TIMED_OUT'));
    }, TIMEOUT_SECONDS * 1000);
    request.on('error', reject).on('close', () => {
      clearTimeout(deadline);
      // An answer of 101 closes the request with neither a response nor an error.
      reject(new Error('CLOSED'));
    });
    request.end(body);
  });
}
