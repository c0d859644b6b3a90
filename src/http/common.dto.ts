import type { Type } from '@nestjs/common';
import { Field } from './input/field';

export class ReasonDto {
  @Field.reason() reason!: string;
}

/** For the examples in the OpenAPI document. */
export const SOME_ID = '3f2b8c1e-7a54-4d09-9b6e-0c1d2e3f4a5b';
export const OTHER_ID = '8d41c7a0-52be-4f36-a9d8-6b7c8d9e0f1a';

/** Makes `derive` give one named class for each DTO, so that the document has one schema for it. */
export function derivedDto(suffix: string, derive: (dto: Type) => Type): (dto: Type) => Type {
  const made = new Map<Type, Type>();
  return (dto) => {
    const name = dto.name.replace(/Dto$/, '') + suffix;
    const derived = made.get(dto) ?? Object.defineProperty(derive(dto), 'name', { value: name });
    made.set(dto, derived);
    return derived;
  };
}

export const EXTERNAL_ID = {
  optional: true,
  about: "Another program's id for it, unique among the company's units, or its crews",
};
export const CHANGED_EXTERNAL_ID = {
  optional: true,
  nullable: true,
  about: `${EXTERNAL_ID.about}. Null clears it`,
};
