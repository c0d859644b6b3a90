import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Controller, Get, Header, VERSION_NEUTRAL } from '@nestjs/common';
import { ApiExcludeController } from '@nestjs/swagger';
import { Endpoint } from '../../http/endpoint.decorator';
import { STYLESHEET_PATH } from './paths';

@Controller({ version: VERSION_NEUTRAL })
@ApiExcludeController()
export class StylesheetController {
  private readonly css = ['sheet.css', 'print.css', 'tables.css']
    .map((file) => readFileSync(join(__dirname, file), 'utf8'))
    .join('\n');

  @Get(STYLESHEET_PATH)
  @Endpoint({ summary: "The pages' styles", access: 'anyone', returns: { 'text/css': '' } })
  @Header('Content-Type', 'text/css; charset=utf-8')
  @Header('Cache-Control', 'public, max-age=3600')
  stylesheet(): string {
    return this.css;
  }
}
