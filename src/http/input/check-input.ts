import type { ExecutionContext, Type } from '@nestjs/common';
import { PARAMTYPES_METADATA, ROUTE_ARGS_METADATA } from '@nestjs/common/constants';
import { RouteParamtypes } from '@nestjs/common/enums/route-paramtypes.enum';
import type { Request } from 'express';
import type { Fault } from '../../core/refusal';
import { Field } from './field';
import { screen } from './json-body';
import { readVariant } from './union';
import { FROM_QUERY, pointerTo, refuseInput } from './validate';

class IdPath {
  @Field.id({ optional: true }) id?: string;
}

/** The class of the handler's `@Body()`, `@Query()` or `@Param()` parameter. */
function parameterType(
  context: ExecutionContext,
  source: RouteParamtypes,
): Type<object> | undefined {
  const controller = context.getClass();
  const { name } = context.getHandler();
  const parameters = (Reflect.getMetadata(ROUTE_ARGS_METADATA, controller, name) ?? {}) as Record<
    string,
    { index: number; data?: string }
  >;
  const found = Object.entries(parameters).find(
    ([key, { data }]) => key.startsWith(`${source}:`) && data === undefined,
  );
  if (!found) return undefined;
  const types = Reflect.getMetadata(
    PARAMTYPES_METADATA,
    controller.prototype as object,
    name,
  ) as Type<object>[];
  return types[found[1].index];
}

/** Without a class nothing may be given. A plain `object` is for the service to check. */
function read(
  type: Type<object> | undefined,
  plain: object,
  groups?: string[],
): { value: object; faults: Fault[] } {
  if (type === Object) return { value: plain, faults: [] };
  if (type) return readVariant(type, plain, groups);
  const faults = Object.keys(plain).map((key) => ({
    pointer: pointerTo('', key),
    detail: 'is not a known field',
  }));
  return { value: plain, faults };
}

/**
 * Does a ValidationPipe's work, but from the gate: pipes run after guards, and bad input must be
 * judged before 404 and 403. It leaves DTOs in the request for `@Body()` and `@Query()` to find.
 */
export function checkInput(
  context: ExecutionContext,
  given: { query: object; body?: object; faults: Fault[] },
): void {
  const request = context.switchToHttp().getRequest<Request>();
  screen(given.query);
  const query = read(parameterType(context, RouteParamtypes.QUERY), { ...given.query }, [
    FROM_QUERY,
  ]);
  const body = given.body && read(parameterType(context, RouteParamtypes.BODY), given.body);
  const path = read(parameterType(context, RouteParamtypes.PARAM) ?? IdPath, { ...request.params });
  refuseInput([...path.faults, ...given.faults, ...query.faults, ...(body?.faults ?? [])]);

  Object.assign(request.params, path.value);
  if (body) request.body = body.value;
  Object.defineProperty(request, 'query', { value: query.value });
}
