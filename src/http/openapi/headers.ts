const header = (description: string, type = 'string'): object => ({
  description,
  schema: { type },
});

/** Every header of an answer that a client may need, which CORS therefore exposes. */
export const RESPONSE_HEADERS = {
  'Content-Disposition': header("The file's name"),
  ETag: header("The roster's tag, for `If-None-Match` and `If-Match`"),
  'Idempotency-Replayed': header('`true` if this is the stored answer to an earlier request'),
  'RateLimit-Limit': header('Requests allowed in a minute, unless the limit is off', 'integer'),
  'RateLimit-Remaining': header('How many of those are left', 'integer'),
  'RateLimit-Reset': header('Seconds until the count begins again', 'integer'),
  'Retry-After': header('Seconds to wait before trying again', 'integer'),
  'WWW-Authenticate': header('`Bearer`'),
  'X-Request-Id': header("Also in the server's log"),
};
export type HeaderName = keyof typeof RESPONSE_HEADERS;

/** On any answer of a route that has a guard. */
export const USUAL_HEADERS: HeaderName[] = [
  'X-Request-Id',
  'RateLimit-Limit',
  'RateLimit-Remaining',
  'RateLimit-Reset',
];

export function headerRefs(names: readonly HeaderName[]): Record<string, object> {
  return Object.fromEntries(names.map((name) => [name, { $ref: `#/components/headers/${name}` }]));
}
