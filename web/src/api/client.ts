import createClient, { type ParseAs } from 'openapi-fetch';
import type { Problem } from 'paymaster/api';
import { reachable } from './connection';
import { Failure } from './failure';
import type { Answer, Input, Route } from './routes';
import { sendFile } from './upload';

/** Bad wifi more often hangs than fails. Files and streams take as long as they take. */
const PATIENCE_MS = 15_000;

interface Terms {
  key?: string;
  dryRun?: true;
  signal?: AbortSignal;
  parseAs?: ParseAs;
}

export interface Reply<Data> {
  data: Data;
  headers: Headers;
}

/** Untyped here, since `routes.ts` types each call. */
const client = createClient<Record<string, { get: { responses: never } }>>({
  querySerializer: { array: { style: 'form', explode: false } },
});

/** A bearer token, or else the id of one that the browser has in a cookie. With neither, nobody. */
export interface Credentials {
  token?: string;
  tokenId?: string;
}

/** The API as one caller sees it. Screens reach it through `useRead` and `useWrite`. */
export class Api {
  constructor(public credentials: Credentials = {}) {}

  /** Throws a `Failure` for anything but a success. */
  async call<R extends Route, Data = Answer<R>>(
    route: R,
    input: Input<R>,
    { key, dryRun, signal, parseAs }: Terms = {},
  ): Promise<Reply<Data>> {
    const [method, path] = route.split(' ') as ['get', string];
    const { body, ifMatch, ...given } = input as Record<string, unknown>;
    const query = Object.entries(given).filter(([name]) => !path.includes(`{${name}}`));
    const { token, tokenId } = this.credentials;
    const isFile = body instanceof Blob;
    const options = {
      params: { path: given, query: { ...Object.fromEntries(query), dryRun } },
      body,
      ...(isFile && { bodySerializer: () => body, fetch: sendFile.bind(null, body) }),
      headers: {
        accept: parseAs === 'stream' ? 'text/event-stream' : undefined,
        authorization: token && `Bearer ${token}`,
        'paymaster-device': tokenId,
        'content-type': isFile ? 'application/octet-stream' : undefined,
        'idempotency-key': key,
        'if-match': ifMatch,
      },
      parseAs,
      signal: signal ?? (isFile || parseAs ? undefined : AbortSignal.timeout(PATIENCE_MS)),
    };
    const reply = await client.request(method, path, options as never).catch(() => null);
    const { data, error } = (reply ?? {}) as { data: Data; error?: Problem | string };
    // An error that is no problem document is a proxy's, or a captive portal's.
    const isServers = reply !== null && (reply.response.ok || typeof error === 'object');
    // A tunnel may refuse the event stream and pass everything else.
    if (!signal?.aborted && parseAs !== 'stream') reachable.set(isServers);
    if (!isServers) throw new Failure();
    if (typeof error === 'object') throw new Failure(error);
    return { data, headers: reply.response.headers };
  }
}
