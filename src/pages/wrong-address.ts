import { Injectable, type OnModuleInit } from '@nestjs/common';
import { HttpAdapterHost } from '@nestjs/core';
import type { ErrorRequestHandler, Express, Request, RequestHandler } from 'express';
import { Refusal } from '../core/refusal';
import { problemFor } from '../http/problem';
import { PAGE_HEADERS } from './access/page.guard';
import { sendProblemPage } from './page.filter';

/** Where programs ask, and the app, which has a screen of its own for this. */
const NOT_PAGES = /^\/(v\d+|health|app)(\/|$)/i;

function wantsPage(request: Request): boolean {
  return (
    ['GET', 'HEAD'].includes(request.method) &&
    !NOT_PAGES.test(request.path) &&
    request.accepts('html', 'json', 'application/problem+json') === 'html'
  );
}

const noSuchPage: RequestHandler = (request, response, next) => {
  if (!wantsPage(request)) {
    next();
    return;
  }
  const refusal = new Refusal('not_found', 'There is no page at this address');
  sendProblemPage(problemFor(refusal), response.status(404).set(PAGE_HEADERS));
};

/** Express throws for an address that it cannot decode. */
const undecodable: ErrorRequestHandler = (error, request, response, next) => {
  if (error instanceof URIError && wantsPage(request)) noSuchPage(request, response, next);
  else next(error);
};

/** Gives a person who mistypes an address a page, where a program gets JSON. */
@Injectable()
export class WrongAddress implements OnModuleInit {
  constructor(private readonly host: HttpAdapterHost) {}

  /** Nest has added every route by now, and has yet to add its 404. */
  onModuleInit(): void {
    this.host.httpAdapter.getInstance<Express>().use(noSuchPage, undecodable);
  }
}
