import {
  applyDecorators,
  Controller,
  UseFilters,
  UseGuards,
  UseInterceptors,
  VERSION_NEUTRAL,
} from '@nestjs/common';
import { ApiExcludeController } from '@nestjs/swagger';
import { Endpoint } from '../http/endpoint.decorator';
import type { Table } from '../store/table-sql';
import { PageGuard } from './access/page.guard';
import { SheetInterceptor } from './layout/sheet.interceptor';
import { PageFilter } from './page.filter';

/** A controller for people: outside /v1 and the OpenAPI document, with refusals as pages. */
export function PageController(): ClassDecorator {
  return applyDecorators(
    Controller({ version: VERSION_NEUTRAL }),
    ApiExcludeController(),
    UseGuards(PageGuard),
    UseFilters(PageFilter),
    UseInterceptors(SheetInterceptor),
  );
}

/** Open as far as the API's gate goes: `PageGuard` decides who sees it. */
export function Page(summary: string, about?: Table): MethodDecorator {
  return Endpoint({
    summary,
    about,
    access: 'anyone',
    returns: { 'text/html': '<!doctype html>' },
  });
}
