import { createParamDecorator, type ExecutionContext, HttpStatus } from '@nestjs/common';
import type { Response } from 'express';
import type { Call } from '../store/call';

interface Admission {
  call: Call;
  file: Buffer | undefined;
}

export function admit(response: Response, call: Call, file?: Buffer): void {
  response.locals.admission = { call, file } satisfies Admission;
}

function admissionOf(context: ExecutionContext): Admission {
  const { locals } = context.switchToHttp().getResponse<Response>();
  const admission = locals.admission as Admission | undefined;
  if (!admission) throw new Error('A route that is open to anyone has no caller');
  return admission;
}

/** The `Call` that the gate let through. */
export const Caller = createParamDecorator((_data: unknown, context: ExecutionContext): Call => {
  const { call } = admissionOf(context);
  // A dry run creates nothing. Nest sets the route's status after guards, so the gate cannot.
  if (call.dryRun) context.switchToHttp().getResponse<Response>().status(HttpStatus.OK);
  return call;
});

/** The bytes sent to a route that declares `upload: 'file'`. */
export const UploadedBytes = createParamDecorator(
  (_data: unknown, context: ExecutionContext) => admissionOf(context).file,
);
