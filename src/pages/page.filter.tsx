import { Catch } from '@nestjs/common';
import type { Response } from 'express';
import { holdsCookie } from '../http/access/session-cookie';
import { ProblemDto } from '../http/problem';
import { ProblemFilter } from '../http/problem.filter';
import { isPagePath } from './layout/paths';
import { htmlOf, sheetOf, type Sheet, SignInForm } from './layout/sheet';

@Catch()
export class PageFilter extends ProblemFilter {
  protected override send(problem: ProblemDto, response: Response): void {
    sendProblemPage(problem, response);
  }
}

export function sendProblemPage(problem: ProblemDto, response: Response): void {
  const { req: request } = response;
  const wanted = [request.path, request.query.next].find(isPagePath);
  response.send(htmlOf(problemPage(problem, wanted), { signedIn: holdsCookie(request) }));
}

/** `wanted` is the page to go on to after signing in. */
function problemPage({ code, title, detail }: ProblemDto, wanted?: string): Sheet {
  const masthead = { kind: 'Paymaster', title, subtitle: `${detail}.`.replace(/\.\.$/, '.') };
  if (code !== 'unauthenticated') {
    return sheetOf(
      masthead,
      <p>
        <a href="/">See the leagues</a>, or <a href="/app">open the app</a>.
      </p>,
    );
  }
  return sheetOf({ ...masthead, title: 'Sign in' }, <SignInForm next={wanted} />);
}
