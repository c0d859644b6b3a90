import { applyDecorators, type Type } from '@nestjs/common';
import { ApiExtension, ApiExtraModels, getSchemaPath } from '@nestjs/swagger';
import type { Fault } from '../../core/refusal';
import { readAs } from './validate';

interface Variants {
  tag: string;
  byTag: ReadonlyMap<unknown, Type<object>>;
}

const unions = new WeakMap<object, Variants>();

/** Carries the `oneOf` to `toVersion31`, which puts it in the place of the class's own schema. */
export const UNION_EXTENSION = 'x-union';

/** Makes a class stand for one of several DTOs, told apart by the field `tag`. */
export function Union(tag: string, variants: Record<string, Type<object>>): ClassDecorator {
  const entries = Object.entries(variants);
  const dtos = [...new Set(Object.values(variants))];
  const mapping = Object.fromEntries(entries.map(([value, dto]) => [value, getSchemaPath(dto)]));
  return applyDecorators(
    (target: object) => void unions.set(target, { tag, byTag: new Map(entries) }),
    ApiExtraModels(...dtos),
    ApiExtension(UNION_EXTENSION, {
      oneOf: dtos.map((dto) => ({ $ref: getSchemaPath(dto) })),
      discriminator: { propertyName: tag, mapping },
    }),
  );
}

/** As `readAs`, but a `Union` is read as the variant that the data names. */
export function readVariant(
  type: Type<object>,
  plain: object,
  groups?: string[],
): { value: object; faults: Fault[] } {
  const union = unions.get(type);
  if (!union) return readAs(type, plain, groups);
  const variant = union.byTag.get(Reflect.get(plain, union.tag));
  if (variant) return readAs(variant, plain, groups);
  const detail = `must be one of ${[...union.byTag.keys()].join(', ')}`;
  return { value: plain, faults: [{ pointer: `/${union.tag}`, detail }] };
}
