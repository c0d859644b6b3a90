import { HttpStatus, Post, Req, Res } from '@nestjs/common';
import type { Request, Response } from 'express';
import { Refusal } from '../../core/refusal';
import { readBody } from '../../http/input/read-body';
import { isPagePath, leaguePath } from '../layout/paths';
import { Page, PageController } from '../page.decorator';
import { HeldPasses } from './page.guard';
import { keepPasses } from './pass-cookie';
import { type Pass, Passes } from './passes';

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
    const form = new URLSearchParams((await readBody(request, 'file')).toString());
    const pass = await this.passes.issue(form.get('token')?.trim() ?? '');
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
