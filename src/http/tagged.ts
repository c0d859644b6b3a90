import { HttpStatus } from '@nestjs/common';
import type { Response } from 'express';
import { tagsIn } from './write-terms';

/**
 * Sets the ETag, and 304 if the client has it. Express would not do the second for `fetch`,
 * which adds `Cache-Control: no-cache` to any conditional request that a program makes.
 */
export function tagAnswer(response: Response, tag: string): void {
  response.setHeader('ETag', tag).setHeader('Cache-Control', 'private, no-cache');
  const held = tagsIn(response.req.get('if-none-match') ?? '');
  if (held.some((each) => [tag, '*'].includes(each))) {
    response.status(HttpStatus.NOT_MODIFIED);
  }
}
