import type { Type } from '@nestjs/common';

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
