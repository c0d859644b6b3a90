import { parse } from 'cookie';
import type { CookieOptions, Request, Response } from 'express';
import { createCipheriv, createDecipheriv, randomBytes } from 'node:crypto';
import { hashToken } from '../../store/tokens';
import { isId } from '../input/field';

/*
 * A browser has one cookie for each device that it is signed in as, named after the token's id. It holds
 * the token, encrypted under the token's stored hash. So a cookie gives no bearer token away, a backup is
 * not enough to forge one, and it still works once the league has been restored on another server.
 */
const PREFIX = 'paymaster_';
const CIPHER = 'aes-256-gcm';
const [IV_BYTES, TAG_BYTES] = [12, 16];
/** The longest that browsers allow. Each visit to the app starts it again. */
const LIFETIME_MS = 400 * 24 * 60 * 60 * 1000;

export interface CookieContent {
  token: string;
  /** How often the token had been signed out of a browser when this was made. */
  signOuts: number;
  /** The app has deleted its own copy of the token, so signing out should revoke the token too. */
  isOnlyCopy: boolean;
}

/** The request's session cookies, by token id, as yet unchecked. */
export function cookiesIn(request: Request): Map<string, string> {
  const all = Object.entries(parse(request.get('cookie') ?? ''));
  return new Map(
    all.flatMap(([name, value = '']) => {
      const id = name.slice(PREFIX.length);
      return name.startsWith(PREFIX) && isId(id) ? [[id, value]] : [];
    }),
  );
}

/** Whether the browser has a cookie of ours, good or not. */
export function holdsCookie(request: Request): boolean {
  return Object.entries(parse(request.get('cookie') ?? '')).some(
    ([name, value]) => name.startsWith(PREFIX) && value,
  );
}

export function setCookie(response: Response, tokenId: string, content: CookieContent): void {
  const iv = randomBytes(IV_BYTES);
  const cipher = createCipheriv(CIPHER, Buffer.from(hashToken(content.token), 'hex'), iv);
  const text = Buffer.concat([cipher.update(JSON.stringify(content)), cipher.final()]);
  const value = Buffer.concat([iv, cipher.getAuthTag(), text]).toString('base64url');
  response.cookie(PREFIX + tokenId, value, { ...cookieOptions(response), maxAge: LIFETIME_MS });
}

export function clearCookie(response: Response, tokenId: string): void {
  response.clearCookie(PREFIX + tokenId, cookieOptions(response));
}

/** Null unless the cookie holds the token that has this hash. */
export function openCookie(value: string, tokenHash: string): CookieContent | null {
  const bytes = Buffer.from(value, 'base64url');
  try {
    const [key, iv] = [Buffer.from(tokenHash, 'hex'), bytes.subarray(0, IV_BYTES)];
    const cipher = createDecipheriv(CIPHER, key, iv, { authTagLength: TAG_BYTES });
    cipher.setAuthTag(bytes.subarray(IV_BYTES, IV_BYTES + TAG_BYTES));
    const text = Buffer.concat([
      cipher.update(bytes.subarray(IV_BYTES + TAG_BYTES)),
      cipher.final(),
    ]);
    const { token, signOuts, isOnlyCopy } = JSON.parse(text.toString()) as CookieContent;
    return hashToken(token) === tokenHash && Number.isSafeInteger(signOuts)
      ? { token, signOuts, isOnlyCopy }
      : null;
  } catch {
    return null;
  }
}

/** A club's own network is plain HTTP, where a Secure cookie would be dropped. Lax lets a chat link to a sheet. */
export function cookieOptions({ req }: Response): CookieOptions {
  return { httpOnly: true, sameSite: 'lax', secure: req.secure };
}
