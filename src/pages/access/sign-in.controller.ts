import { HttpStatus, Post, Req, Res } from '@nestjs/common';
import type { Request, Response } from 'express';
import getRawBody from 'raw-body';
import { Refusal } from '../../core/refusal';
import { isPagePath, leaguePath } from '../layout/paths';
import { Page, PageController } from '../page.decorator';
import { HeldPasses } from './page.guard';
import { keepPasses } from './pass-cookie';
import { type Pass, Passes } from './passes';

const FORM_BYTES = 4096;

@PageController()
export class SignInController {
  constructor(private readonly passes: Passes) {}

  @Post('sign-in')
  @Page("Trade a member's token for a pass")
  async signIn(
    @HeldPasses() held: Pass[],
    @Req() request: Request,
    @Res() response: Response,
  ): Promise<void> {
    const pass = await this.passes.issue(await tokenPastedIn(request));
    if (!pass) {
      throw new Refusal('unauthenticated', "That is no member's token; it may have been replaced");
    }
    const { leagueId } = pass.member;
    keepPasses(response, [pass, ...held.filter(({ member }) => member.leagueId !== leagueId)]);
    const { next } = request.query;
    response.redirect(HttpStatus.SEE_OTHER, isPagePath(next) ? next : leaguePath(leagueId));
  }

  @Post('sign-out')
  @Page("Drop the browser's passes")
  signOut(@Res() response: Response): void {
    keepPasses(response, []);
    response.redirect(HttpStatus.SEE_OTHER, '/');
  }
}

async function tokenPastedIn(request: Request): Promise<string> {
  const form = await getRawBody(request, { limit: FORM_BYTES, encoding: true }).catch(() => {
    request.resume();
    throw new Refusal('too_large', 'That is far too long for a token');
  });
  return new URLSearchParams(form).get('token')?.trim() ?? '';
}
