import { Catch } from '@nestjs/common';
import type { Response } from 'express';
import type { ProblemDto } from '../http/problem.dto';
import { ProblemFilter } from '../http/problem.filter';
import { holdsPass } from './access/pass-cookie';
import { isPagePath } from './layout/paths';
import { problemPage } from './layout/problem.page';
import { htmlOf } from './layout/sheet';

@Catch()
export class PageFilter extends ProblemFilter {
  protected override send(problem: ProblemDto, response: Response): void {
    sendProblemPage(problem, response);
  }
}

export function sendProblemPage(problem: ProblemDto, response: Response): void {
  const { req: request } = response;
  const wanted = [request.path, request.query.next].find(isPagePath);
  response.send(htmlOf(problemPage(problem, wanted), { signedIn: holdsPass(request) }));
}
