import { createParamDecorator, type ExecutionContext, HttpStatus } from '@nestjs/common';
import type { Request, Response } from 'express';
import type { Call } from '../store/call';

interface Admitted {
  call: Call;
  file: Buffer | undefined;
}

const admitted = new WeakMap<Request, Admitted>();

export function admit(request: Request, call: Call, file?: Buffer): void {
  admitted.set(request, { call, file });
}

function admissionOf(context: ExecutionContext): Admitted {
  const admission = admitted.get(context.switchToHttp().getRequest<Request>());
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
