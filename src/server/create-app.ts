import { VersioningType } from '@nestjs/common';
import { NestFactory } from '@nestjs/core';
import type { NestExpressApplication } from '@nestjs/platform-express';
import compression from 'compression';
import type { RequestHandler } from 'express';
import helmet from 'helmet';
import { constants } from 'node:zlib';
import type { Logger } from 'pino';
import type { DataSource } from 'typeorm';
import { BackupSettings } from '../files/backup/backup-settings';
import { signalOf } from '../http/caller.decorator';
import type { HttpSettings } from '../http/http-settings';
import { type ApiDocument, buildDocument } from '../http/openapi/document';
import { RESPONSE_HEADERS } from '../http/openapi/headers';
import { Queues } from '../http/queues';
import { WebhookSettings } from '../webhooks/webhook-settings';
import { mountDocs } from './api-docs';
import { AppModule } from './app.module';
import { nestLogger, requestLog } from './logging';
import { VERSION } from './package';
import { closePipelined } from './pipelining';
import { cutStalls } from './stalls';

/** Brotli's usual settings take six times as long, and hold megabytes for each answer under way. */
const COMPRESSION = {
  brotli: { params: { [constants.BROTLI_PARAM_QUALITY]: 1, [constants.BROTLI_PARAM_LGWIN]: 18 } },
};

export async function createApp(
  dataSource: DataSource,
  settings: HttpSettings & BackupSettings & WebhookSettings,
  logger: Logger,
): Promise<NestExpressApplication> {
  const app = await NestFactory.create<NestExpressApplication>(
    AppModule.using(dataSource, settings),
    {
      // `InputInterceptor` reads a body once the guard has let its sender in.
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
  const exposedHeaders = ['Allow', ...Object.keys(RESPONSE_HEADERS)];
  app.enableCors({ origin: settings.corsOrigins, exposedHeaders, maxAge: 3600 });
  app.use(['/openapi.json', '/docs', '/app'], queueByAddress(app.get(Queues)));
  mountDocs(app.getHttpAdapter().getInstance(), () => documentOf(app));
  return app;
}

export function documentOf(app: NestExpressApplication): ApiDocument {
  return buildDocument(app, VERSION);
}

/** For the large static files, which pass no guard. */
function queueByAddress(queues: Queues): RequestHandler {
  return async ({ ip }, response, next) => {
    await queues.openAnswer(`files for ${ip ?? 'nowhere'}`, response, signalOf(response));
    next();
  };
}

/** A club's own network is plain HTTP, so nothing here may insist on TLS. */
function securityHeaders(): RequestHandler {
  const ownHost = ["'self'"];
  return helmet({
    strictTransportSecurity: false,
    // Browsers ignore these two over plain HTTP, and complain of them.
    crossOriginOpenerPolicy: false,
    originAgentCluster: false,
    // Under `no-referrer`, browsers would hide the Origin of our own forms too.
    referrerPolicy: { policy: 'same-origin' },
    contentSecurityPolicy: {
      directives: {
        upgradeInsecureRequests: null,
        fontSrc: ownHost,
        styleSrc: [...ownHost, "'unsafe-inline'"],
      },
    },
  });
}
