import { createParamDecorator, type ExecutionContext } from '@nestjs/common';
import type { Response } from 'express';
import { invalid } from '../core/refusal';
import type { Call } from '../store/call';
import type { HeldFile } from './input/uploads';

export type EndTurn = (() => void) | undefined;

/** What a gate leaves for the handler. */
interface Admission {
  call: Call;
  file?: HeldFile;
  /** Runs once the pipes have read the input. It may refuse, or wait for a turn. */
  begin: () => Promise<EndTurn>;
}

export function admit(response: Response, admission: Admission): void {
  response.locals.admission = admission;
}

/** Undefined on a route that no gate keeps. */
export function admissionOf(response: Response): Admission | undefined {
  return response.locals.admission as Admission | undefined;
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

const Admitted = createParamDecorator((_data: unknown, context: ExecutionContext) =>
  admissionOf(context.switchToHttp().getResponse<Response>()),
);

type Handler = (this: unknown, ...given: unknown[]) => unknown;

/**
 * Bad input is judged before 404 and 403, but Nest runs pipes after guards and has no step between
 * them and the handler. So the handler is wrapped, and gets its admission as one more parameter.
 * An interceptor could end the turn instead, but would add a seventh to the cost of a roster read.
 */
export const AsAdmitted: MethodDecorator = (target, key, descriptor: PropertyDescriptor) => {
  const handler = descriptor.value as Handler;
  const { length: last } = Reflect.getMetadata('design:paramtypes', target, key) as unknown[];
  Admitted()(target, key, last);
  const wrapped: Handler = async function (...given) {
    const admission = given[last] as Admission | undefined;
    let endTurn: EndTurn;
    try {
      endTurn = await admission?.begin();
      return await handler.apply(this, given);
    } finally {
      endTurn?.();
      admission?.file?.release();
    }
  };
  for (const name of Reflect.getMetadataKeys(handler)) {
    Reflect.defineMetadata(name, Reflect.getMetadata(name, handler), wrapped);
  }
  descriptor.value = Object.defineProperty(wrapped, 'name', { value: handler.name });
};
