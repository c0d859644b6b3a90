import { setImmediate } from 'node:timers/promises';
import { createParamDecorator, type ExecutionContext, HttpStatus } from '@nestjs/common';
import type { Response } from 'express';
import { invalid } from '../core/refusal';
import type { Call } from '../store/call';
import type { HeldFile } from './input/uploads';

interface Admission {
  call: Call;
  file?: HeldFile;
  /** Throws the refusals that must wait until the pipes have read the input. */
  judge?: () => void;
}

export function admit(response: Response, call: Call, rest: Omit<Admission, 'call'> = {}): void {
  const signal = call.signal ?? untilClientLeaves(response);
  response.locals.admission = { call: { ...call, signal }, ...rest } satisfies Admission;
}

/** Its reason is a refusal, which nobody will hear, so that a client's leaving is no server error. */
export function untilClientLeaves(response: Response): AbortSignal {
  const leaving = new AbortController();
  const onClose = (): void => {
    if (!response.writableFinished) leaving.abort(invalid('', 'The client has gone'));
  };
  if (response.destroyed) onClose();
  else response.once('close', onClose);
  return leaving.signal;
}

/** Undefined on a route that no gate keeps. */
export function admissionOf(context: ExecutionContext): Admission | undefined {
  return context.switchToHttp().getResponse<Response>().locals.admission as Admission | undefined;
}

/** The `Call` that the gate let through. */
export const Caller = createParamDecorator((_data: unknown, context: ExecutionContext): Call => {
  const call = admissionOf(context)?.call;
  if (!call) throw new Error('A route that is open to anyone has no caller');
  // A dry run creates nothing. Nest sets the route's status after guards, so the gate cannot.
  if (call.dryRun) context.switchToHttp().getResponse<Response>().status(HttpStatus.OK);
  return call;
});

/** The `UploadedFile` of a route that declares `upload: 'file'`. */
export const Upload = createParamDecorator(
  (_data: unknown, context: ExecutionContext) => admissionOf(context)?.file,
);

/** The pipes wait for no I/O, so they have all finished by the next turn of the event loop. */
const Verdict = createParamDecorator(async (_data: unknown, context: ExecutionContext) => {
  await setImmediate();
  admissionOf(context)?.judge?.();
});

/**
 * Bad input is judged before 404 and 403, but Nest runs pipes after guards and has no step between
 * them and the handler. So the handler gets one more parameter, which it cannot start without.
 */
export const JudgedAfterPipes: MethodDecorator = (target, key) => {
  const parameters = Reflect.getMetadata('design:paramtypes', target, key) as unknown[];
  Verdict()(target, key, parameters.length);
};
