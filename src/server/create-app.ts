import { constants } from 'node:zlib';
import { VersioningType } from '@nestjs/common';
import { NestFactory } from '@nestjs/core';
import type { NestExpressApplication } from '@nestjs/platform-express';
import type { RequestHandler } from 'express';
import type { Logger } from 'pino';
import type { DataSource } from 'typeorm';
import { untilClientLeaves } from '../http/admission';
import type { HttpSettings } from '../http/http-settings';
import { OpenAnswers } from '../http/open-answers';
import { type ApiDocument, buildDocument } from '../http/openapi/document';
import { mountDocs } from './api-docs';
import { AppModule } from './app.module';
import { SteadyExpressAdapter } from './express-adapter';
import { nestLogger, requestLog } from './logging';
import { closePipelined } from './pipelining';
import { cutStalls } from './stalls';
import { VERSION } from './version';
import compression from 'compression';
import helmet from 'helmet';

const EXPOSED_HEADERS = [
  'Allow',
  'Content-Disposition',
  'ETag',
  'Idempotency-Replayed',
  'RateLimit-Limit',
  'RateLimit-Remaining',
  'RateLimit-Reset',
  'Retry-After',
  'X-Request-Id',
];

/** Brotli's usual settings take six times as long, and hold megabytes for each answer under way. */
const COMPRESSION = {
  brotli: { params: { [constants.BROTLI_PARAM_QUALITY]: 1, [constants.BROTLI_PARAM_LGWIN]: 18 } },
};

export async function createApp(
  dataSource: DataSource,
  settings: HttpSettings,
  logger: Logger,
): Promise<NestExpressApplication> {
  const app = await NestFactory.create<NestExpressApplication>(
    AppModule.using(dataSource, settings),
    new SteadyExpressAdapter(),
    {
      // The gate reads bodies, so that their faults take their place in the order of faults.
      bodyParser: false,
      abortOnError: false,
      logger: nestLogger(logger),
    },
  );
  app.set('etag', false).set('trust proxy', settings.trustedProxies);
  app.enableVersioning({ type: VersioningType.URI, defaultVersion: '1' });
  app.use(
    requestLog(logger),
    cutStalls(),
    closePipelined,
    securityHeaders(),
    compression(COMPRESSION),
  );
  app.enableCors({ origin: settings.corsOrigins, exposedHeaders: EXPOSED_HEADERS, maxAge: 3600 });
  app.use(['/openapi.json', '/docs', '/app'], inTurnByAddress(app.get(OpenAnswers)));
  mountDocs(app.getHttpAdapter().getInstance(), () => documentOf(app));
  return app;
}

export function documentOf(app: NestExpressApplication): ApiDocument {
  return buildDocument(app, VERSION);
}

/** For the large files that no gate keeps. */
function inTurnByAddress(answers: OpenAnswers): RequestHandler {
  return async ({ ip }, response, next) => {
    await answers.admit(`files for ${ip ?? 'nowhere'}`, response, untilClientLeaves(response));
    next();
  };
}

/** A club's own network is plain HTTP, so nothing here may insist on TLS. */
function securityHeaders(): RequestHandler {
  const ownHost = ["'self'"];
  return helmet({
    strictTransportSecurity: false,
    contentSecurityPolicy: {
      directives: {
        upgradeInsecureRequests: null,
        fontSrc: ownHost,
        styleSrc: [...ownHost, "'unsafe-inline'"],
      },
    },
  });
}
