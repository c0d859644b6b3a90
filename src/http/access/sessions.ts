import { Injectable } from '@nestjs/common';
import type { Request, Response } from 'express';
import { DataSource } from 'typeorm';
import { distinct } from '../../core/records';
import { TokenEntity } from '../../store/entities';
import { hashToken } from '../../store/tokens';
import {
  clearCookie,
  type CookieContent,
  cookiesIn,
  openCookie,
  setCookie,
} from './session-cookie';
import { countSignOut, type LiveToken, liveTokensAmong } from './sign-outs.queries';

/** The app names its device in this header. Another origin cannot send a header together with a cookie. */
const DEVICE_HEADER = 'Paymaster-Device';
/** Every request carries all of a browser's cookies, and a server accepts only so many bytes of them. */
const MOST_COOKIES = 20;

/** A device that a browser is signed in as. */
export type Session = LiveToken & CookieContent;

/** The one sign-in of the app and the sheets: a token, kept by the browser in a cookie that no script can read. */
@Injectable()
export class Sessions {
  constructor(private readonly dataSource: DataSource) {}

  /** The token behind an API request: its bearer token, or else that of the device which it names. */
  async tokenOf(request: Request): Promise<string | null> {
    const bearer = bearerToken(request);
    const tokenId = request.get(DEVICE_HEADER);
    if (bearer !== null || tokenId === undefined || isFromAnotherOrigin(request)) return bearer;
    const [session] = await this.opened(request, cookiesIn(request).has(tokenId) ? [tokenId] : []);
    // No token is empty, so the guard refuses this as it does a revoked one, even in a public league.
    return session?.token ?? '';
  }

  /** The request's good sessions, newest first. */
  heldBy(request: Request): Promise<Session[]> {
    return this.opened(request, [...cookiesIn(request).keys()]);
  }

  /** Signs the browser in with a member's token. Null if it is no member's. */
  async start(
    { token, isOnlyCopy }: Omit<CookieContent, 'signOuts'>,
    response: Response,
  ): Promise<Session | null> {
    const found = await this.dataSource.manager.findOneBy(TokenEntity, { hash: hashToken(token) });
    const [live] = await liveTokensAmong(this.dataSource, found ? [found.id] : []);
    if (!live) return null;
    await this.makeRoom(response, live.tokenId);
    const session = { ...live, token, isOnlyCopy };
    this.renew(session, response);
    return session;
  }

  renew({ tokenId, token, signOuts, isOnlyCopy }: Session, response: Response): void {
    setCookie(response, tokenId, { token, signOuts, isOnlyCopy });
  }

  /** Ends the browser's sessions, and every copy of their cookies. The tokens themselves go on working. */
  async end(held: readonly LiveToken[], response: Response): Promise<void> {
    for (const session of held) await countSignOut(this.dataSource, session);
    for (const tokenId of cookiesIn(response.req).keys()) clearCookie(response, tokenId);
  }

  private async opened(request: Request, tokenIds: string[]): Promise<Session[]> {
    const cookies = cookiesIn(request);
    return (await liveTokensAmong(this.dataSource, tokenIds)).flatMap((live) => {
      const content = openCookie(cookies.get(live.tokenId) ?? '', live.hash);
      // A cookie made before a sign-out has a lower count. A higher one is fine: the count starts
      // again at 0 if the league moves to another server.
      return content && content.signOuts >= live.signOuts ? [{ ...live, ...content }] : [];
    });
  }

  /**
   * Clears the cookies over the limit, invalid ones first. An invalid one is otherwise kept, since
   * its league may yet be restored.
   */
  private async makeRoom(response: Response, newId: string): Promise<void> {
    const good = (await this.heldBy(response.req)).map(({ tokenId }) => tokenId);
    const bestFirst = distinct([newId, ...good, ...cookiesIn(response.req).keys()]);
    for (const tokenId of bestFirst.slice(MOST_COOKIES)) clearCookie(response, tokenId);
  }
}

function bearerToken(request: Request): string | null {
  return /^Bearer +(.+)$/i.exec(request.get('authorization') ?? '')?.[1] ?? null;
}

/** SameSite lets another port or a sibling host name through. Browsers send Sec-Fetch-Site only over TLS or to localhost. */
export function isFromAnotherOrigin(request: Request): boolean {
  const [site, origin] = [request.get('sec-fetch-site'), request.get('origin')];
  if (site !== undefined) return site !== 'same-origin' && site !== 'none';
  return origin !== undefined && !(URL.canParse(origin) && new URL(origin).host === request.host);
}
