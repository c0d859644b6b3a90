import { createServer, IncomingMessage, ServerResponse } from 'node:http';
import { ExpressAdapter } from '@nestjs/platform-express';
import type { Express } from 'express';

/**
 * Express changes the prototype of every request and response, after which V8 can optimize no
 * code that touches them. Here they are made with those prototypes, so the change is none.
 */
export class SteadyExpressAdapter extends ExpressAdapter {
  override initHttpServer(): void {
    const express = this.getInstance<Express>();
    class Request extends IncomingMessage {}
    class Response extends ServerResponse<Request> {}
    express.request = Object.setPrototypeOf(
      Request.prototype,
      express.request,
    ) as Express['request'];
    express.response = Object.setPrototypeOf(
      Response.prototype,
      express.response,
    ) as Express['response'];
    this.setHttpServer(
      createServer({ IncomingMessage: Request, ServerResponse: Response }, express),
    );
  }
}
