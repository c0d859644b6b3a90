import type { Contract } from './contract';
import { type Answer, exchange } from './exchange';

export interface Reply extends Answer {
  /** Parsed if it is JSON, and otherwise text. */
  body: any;
}

export class Refused extends Error {
  constructor(readonly reply: Reply) {
    super(`${reply.status} ${JSON.stringify(reply.body)}`);
  }
}

type Sent = Record<string, string>;

/** A client with one token. Every answer that it gets is checked against the OpenAPI document. */
export class Api {
  constructor(
    readonly url: string,
    readonly contract: Contract,
    readonly token: string | null = null,
  ) {}

  as(token: string | null) {
    return new Api(this.url, this.contract, token);
  }

  /** `path` is under /v1. A string, Buffer or FormData is sent as it is, anything else as JSON. */
  async send(method: string, path: string, body?: unknown, headers: Sent = {}): Promise<Reply> {
    if (body instanceof FormData) {
      const form = new Response(body);
      const type = { 'content-type': form.headers.get('content-type')! };
      return this.send(method, path, Buffer.from(await form.arrayBuffer()), {
        ...type,
        ...headers,
      });
    }
    const isRaw = typeof body === 'string' || Buffer.isBuffer(body);
    const url = new URL(`${this.url}/v1${path}`);
    const sent = {
      ...(this.token && { authorization: `Bearer ${this.token}` }),
      ...(body !== undefined && !isRaw && { 'content-type': 'application/json' }),
      ...headers,
    };
    const answer = await exchange(method, url, sent, isRaw ? body : JSON.stringify(body));
    const type = answer.headers.get('content-type');
    const text = answer.bytes.toString();
    const parsed = /[/+]json\b(?!l)/.test(type ?? '') ? JSON.parse(text) : text;
    this.contract.check(method, url, answer.status, answer.headers, parsed);
    return { ...answer, body: parsed };
  }

  /** These give the body of a success, and throw `Refused` otherwise. */
  get = (path: string) => this.succeed('GET', path);
  post = (path: string, body: unknown = {}, headers?: Sent) =>
    this.succeed('POST', path, body, headers);
  put = (path: string, body: unknown) => this.succeed('PUT', path, body);
  patch = (path: string, body: unknown) => this.succeed('PATCH', path, body);
  delete = (path: string) => this.succeed('DELETE', path);

  /** Every item of a list, over all its pages. */
  async all(path: string): Promise<any[]> {
    const items = [];
    const first = `${path}${path.includes('?') ? '&' : '?'}limit=500`;
    for (let next: string | null = first; next;) {
      const page = await this.get(next);
      items.push(...page.items);
      next = page.nextCursor && `${first}&cursor=${page.nextCursor}`;
    }
    return items;
  }

  private async succeed(method: string, path: string, body?: unknown, headers?: Sent) {
    const reply = await this.send(method, path, body, headers);
    if (reply.status >= 300) throw new Refused(reply);
    return reply.body;
  }
}
