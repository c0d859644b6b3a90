import { createParamDecorator, type ExecutionContext, HttpStatus } from '@nestjs/common';
import type { Response } from 'express';
import type { Call } from '../store/call';
import { admissionOf } from './admission';

/** The `Call` that the gate let through. */
export const Caller = createParamDecorator((_data: unknown, context: ExecutionContext): Call => {
  const response = context.switchToHttp().getResponse<Response>();
  const call = admissionOf(response)?.call;
  if (!call) throw new Error('A route that is open to anyone has no caller');
  // A dry run creates nothing. Nest sets the route's status after guards, so the gate cannot.
  if (call.dryRun) response.status(HttpStatus.OK);
  return call;
});

/** The `UploadedFile` of a route that declares `upload: 'file'`. */
export const Upload = createParamDecorator(
  (_data: unknown, context: ExecutionContext) =>
    admissionOf(context.switchToHttp().getResponse<Response>())?.file,
);
