import { type IncomingMessage, request } from 'node:http';
import { gunzipSync } from 'node:zlib';

export interface Answer {
  status: number;
  headers: Headers;
  bytes: Buffer;
}

/** One request and its whole answer. `fetch` costs more, and the tests send very many. */
export function exchange(method: string, url: URL, headers: object, body?: string | Uint8Array) {
  const length = body === undefined ? {} : { 'content-length': Buffer.byteLength(body) };
  return new Promise<Answer>((resolve, reject) => {
    request(url, { method, headers: { ...length, ...headers } }, (response) => {
      const chunks: Buffer[] = [];
      response
        .on('data', (chunk) => chunks.push(chunk))
        .on('end', () => resolve(answerOf(response, Buffer.concat(chunks))))
        .on('error', reject);
    })
      .on('error', reject)
      .end(body);
  });
}

function answerOf({ statusCode, headers }: IncomingMessage, bytes: Buffer): Answer {
  return {
    status: statusCode!,
    headers: new Headers(headers as Record<string, string>),
    bytes: headers['content-encoding'] === 'gzip' ? gunzipSync(bytes) : bytes,
  };
}
