import type { Type } from '@nestjs/common';
import { plainToInstance } from 'class-transformer';
import { validateSync, type ValidationError } from 'class-validator';
import { type Fault, refuseFaults } from '../../core/refusal';
import { rememberConstraints } from './remember-constraints';

rememberConstraints();

/** The class-transformer group under which fields read their values from text. */
export const FROM_QUERY = 'query';

/** The name of the one constraint that every `Field` declares. */
export const FIELD_CONSTRAINT = 'field';

/** Enough to mend any honest request by; more would only make the answer huge. */
const MOST_FAULTS = 500;

/** Lets a field point inside its value: at one item of a list, say. */
export interface FieldContext {
  faultsIn: (value: unknown, owner: object) => Fault[];
}

export function pointerTo(parent: string, key: string | number): string {
  return `${parent}/${String(key).replaceAll('~', '~0').replaceAll('/', '~1')}`;
}

/** Begins each fault's detail with the place that it is about: "attacker.pay must be ...". */
export function located(faults: readonly Fault[]): Fault[] {
  return faults.map(({ pointer, detail }) => ({
    pointer,
    detail: `${pointer.slice(1).replaceAll('/', '.') || 'The body'} ${detail}`,
  }));
}

export function refuseInput(faults: readonly Fault[]): void {
  refuseFaults('invalid_request', located(faults.slice(0, MOST_FAULTS)));
}

export const VALIDATOR_OPTIONS = {
  whitelist: true,
  forbidNonWhitelisted: true,
  forbidUnknownValues: false,
  validationError: { target: true, value: true },
};

/** Reads plain data as a DTO, with every fault in it, unknown fields included. */
export function readAs<Dto extends object>(
  type: Type<Dto>,
  plain: object,
  groups: string[] = [],
): { value: Dto; faults: Fault[] } {
  const value = plainToInstance(type, plain, { groups });
  return { value, faults: faultsOf(validateSync(value, VALIDATOR_OPTIONS)) };
}

export function faultsOf(errors: ValidationError[], parent = ''): Fault[] {
  return errors.flatMap(
    ({ property, constraints, contexts, value, target = {}, children = [] }) => {
      const pointer = pointerTo(parent, property);
      if (constraints?.whitelistValidation) return [{ pointer, detail: 'is not a known field' }];
      const context = contexts?.[FIELD_CONSTRAINT] as FieldContext | undefined;
      const own = context?.faultsIn(value, target) ?? [];
      return [
        ...own.map((fault) => ({ ...fault, pointer: pointer + fault.pointer })),
        ...faultsOf(children, pointer),
      ];
    },
  );
}
