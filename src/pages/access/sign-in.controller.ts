import { Get, HttpStatus, Post, Req, Res } from '@nestjs/common';
import type { Request, Response } from 'express';
import getRawBody from 'raw-body';
import { Refusal } from '../../core/refusal';
import { Identities, subjectOf } from '../../http/access/identities';
import { cookieOptions } from '../../http/access/session-cookie';
import { isFromAnotherOrigin, type Session, Sessions } from '../../http/access/sessions';
import { LiveToken } from '../../http/access/sign-outs.queries';
import { DevicesService } from '../../leagues/members/devices.service';
import { Actor } from '../../store/call';
import { CompanyEntity, LeagueEntity, WashupEntity } from '../../store/entities';
import type { Table } from '../../store/table-sql';
import { isPagePath, leaguePath } from '../layout/paths';
import { Page, PageController } from '../page.decorator';
import { SignedIn } from './page.guard';
import { PASS_COOKIE } from './version-2-passes';

const FORM_BYTES = 4096;

const PAGE_SUBJECTS: Partial<Record<string, Table>> = {
  leagues: LeagueEntity,
  companies: CompanyEntity,
  washups: WashupEntity,
};

@PageController()
export class SignInController {
  constructor(
    private readonly sessions: Sessions,
    private readonly devices: DevicesService,
    private readonly identities: Identities,
  ) {}

  @Get(['sign-in', 'sign-out'])
  @Page('For a visitor who reloads or types the address of a form')
  showForms(@Res() response: Response): void {
    response.redirect(HttpStatus.SEE_OTHER, '/');
  }

  @Post('sign-in')
  @Page("Sign a browser in with a member's token")
  async signIn(@Req() request: Request, @Res() response: Response): Promise<void> {
    const token = await tokenPastedIn(request);
    const { member } = await this.identities.identify(token, null);
    if (!member) {
      throw new Refusal('unauthenticated', "That is no member's token; it may have been replaced");
    }
    if (member.device?.scope) {
      throw new Refusal('forbidden', "That is a tool's token, which cannot sign a browser in");
    }
    const { next } = request.query;
    if (isPagePath(next)) await this.assertOpens(member, next);
    await this.sessions.start({ token, isOnlyCopy: false }, response);
    response.redirect(HttpStatus.SEE_OTHER, isPagePath(next) ? next : leaguePath(member.leagueId));
  }

  @Post('sign-out')
  @Page('Sign the browser out of the sheets and the app')
  async signOut(@SignedIn() signedIn: LiveToken[], @Res() response: Response): Promise<void> {
    if (isFromAnotherOrigin(response.req)) {
      throw new Refusal('forbidden', "That form is on another site. Use this server's own");
    }
    for (const session of await this.sessions.heldBy(response.req)) {
      if (session.isOnlyCopy) await this.signDeviceOut(session);
    }
    await this.sessions.end(signedIn, response);
    if (response.req.get('cookie')?.includes(PASS_COOKIE)) {
      response.clearCookie(PASS_COOKIE, cookieOptions(response));
    }
    response.redirect(HttpStatus.SEE_OTHER, '/');
  }

  /**
   * Revokes the device's token, as the app's sign-out does. The last organizer's cannot be revoked,
   * so only their cookie ends.
   */
  private async signDeviceOut({ token, tokenId, leagueId }: Session): Promise<void> {
    const { member: actor } = await this.identities.identify(token, null);
    if (!actor) return;
    await this.devices.signOut({ leagueId, actor }, tokenId).catch((error: unknown) => {
      if (!(error instanceof Refusal && error.code === 'last_organizer')) throw error;
    });
  }

  /**
   * Refuses a token for the wrong league. A missing page gets the same error, so that private
   * leagues cannot be discovered.
   */
  private async assertOpens(member: Actor, path: string): Promise<void> {
    const [, kind = '', id] = path.split('/');
    const { league } = await this.identities.identify(
      null,
      subjectOf({ about: PAGE_SUBJECTS[kind] }, id),
    );
    if (league?.public === true || league?.id === member.leagueId) return;
    const detail = 'That token is for another league than this page, or the page does not exist';
    throw new Refusal('unauthenticated', detail);
  }
}

async function tokenPastedIn(request: Request): Promise<string> {
  const form = await getRawBody(request, { limit: FORM_BYTES, encoding: true }).catch(() => {
    request.resume();
    throw new Refusal('too_large', 'That is far too long for a token');
  });
  return new URLSearchParams(form).get('token')?.trim() ?? '';
}
