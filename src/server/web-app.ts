import { Module, type OnModuleInit } from '@nestjs/common';
import { HttpAdapterHost } from '@nestjs/core';
import compression from 'compression';
import express, { Router } from 'express';
import { join } from 'node:path';
import { PACKAGE_ROOT } from './package';

const BUILT = join(PACKAGE_ROOT, 'dist/web');

const CONTENT_POLICY =
  "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; " +
  "manifest-src 'self'; form-action 'self'; base-uri 'none'; frame-ancestors 'none'";

/** The app's files. Any other address under it is a screen, which the app finds for itself. */
function appFiles(): Router {
  return Router()
    .use(compression(), (_request, response, next) => {
      response.set('Content-Security-Policy', CONTENT_POLICY);
      next();
    })
    .use('/assets', express.static(join(BUILT, 'assets'), { immutable: true, maxAge: '1y' }))
    .use(express.static(BUILT, { index: false, redirect: false }))
    .get(/^\/(?!assets\/)/, (_request, response) => {
      // Another version's page may be no newer a file, and a browser must not keep the old one.
      response.sendFile('index.html', { root: BUILT, lastModified: false });
    });
}

/** Serves the app in `web/` at `/app`. */
@Module({})
export class WebAppModule implements OnModuleInit {
  constructor(private readonly host: HttpAdapterHost) {}

  onModuleInit(): void {
    this.host.httpAdapter.use('/app', appFiles());
  }
}
