import { type ArgumentsHost, Catch, type ExceptionFilter, Logger } from '@nestjs/common';
import type { Response } from 'express';
import { asRefusal, problemFor } from '../http/problem.filter';
import { messageOf } from '../store/database/storage-error';
import { isPagePath } from './layout/paths';
import { problemPage } from './layout/problem.page';

@Catch()
export class PageFilter implements ExceptionFilter {
  private readonly logger = new Logger(PageFilter.name);

  catch(error: unknown, host: ArgumentsHost): void {
    const response = host.switchToHttp().getResponse<Response>();
    const problem = problemFor(asRefusal(error));
    if (problem.status >= 500) {
      const requestId = String(response.getHeader('X-Request-Id'));
      const stack = problem.status === 500 && error instanceof Error ? error.stack : undefined;
      this.logger.error(`Page ${requestId} failed: ${messageOf(error)}`, stack);
    }
    const wanted = [response.req.path, response.req.query.next].find(isPagePath);
    response.status(problem.status).send(problemPage(problem, wanted));
  }
}
