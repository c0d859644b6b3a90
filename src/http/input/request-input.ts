import type { Request } from 'express';
import type { Fault } from '../../core/refusal';
import { Field } from './field';
import { pointerTo, readAs, refuseInput } from './validate';

class IdPath {
  @Field.id({ optional: true }) id?: string;
}

/** A pipe is handed a value and no request, so it finds the request's input by that value. */
const inputs = new WeakMap<object, RequestInput>();

/** A request's path, query and body, whose faults are refused together. */
export class RequestInput {
  private readonly found = new Map<object, Fault[]>();
  private readonly parts: { path: object; query: object; body: object };

  /** Leaves the parts in the request, for `@Param()`, `@Query()` and `@Body()` to find. */
  constructor(
    request: Request,
    { query, body = {} }: { query: object; body?: object },
    private readonly headerFaults: Fault[],
  ) {
    const { params: path } = request;
    if (typeof path.id === 'string') path.id = path.id.toLowerCase();
    this.parts = { path, query: { ...query }, body };
    Object.defineProperty(request, 'query', { value: this.parts.query });
    request.body = body;
    for (const part of Object.values(this.parts)) inputs.set(part, this);
  }

  static holding(part: unknown): RequestInput | undefined {
    return inputs.get(part as object);
  }

  /** A part has been read as the route's class. */
  note(part: object, faults: Fault[]): void {
    this.found.set(part, faults);
  }

  /** A part for which the route has no class may hold nothing, but for the path's id. */
  refuseFaults(): void {
    const { path, query, body } = this.parts;
    refuseInput([
      ...(this.found.get(path) ?? readAs(IdPath, { ...path }).faults),
      ...this.headerFaults,
      ...[query, body].flatMap((part) => this.found.get(part) ?? unknownFields(part)),
    ]);
  }
}

function unknownFields(part: object): Fault[] {
  return Object.keys(part).map((key) => ({
    pointer: pointerTo('', key),
    detail: 'is not a known field',
  }));
}
