import { Catch } from '@nestjs/common';
import type { Response } from 'express';
import type { ProblemDto } from '../http/problem.dto';
import { ProblemFilter } from '../http/problem.filter';
import { isPagePath } from './layout/paths';
import { problemPage } from './layout/problem.page';

@Catch()
export class PageFilter extends ProblemFilter {
  protected override send(problem: ProblemDto, response: Response): void {
    const wanted = [response.req.path, response.req.query.next].find(isPagePath);
    response.send(problemPage(problem, wanted));
  }
}
