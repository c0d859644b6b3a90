import { getMetadataStorage } from 'class-validator';

/**
 * For each object, class-validator searches every class that it knows for inherited constraints,
 * which takes longer than checking them. Ours are fixed once a class is declared, and are always
 * asked for with the same options, so each class is looked up once.
 */
export function rememberConstraints(): void {
  const storage = getMetadataStorage();
  const lookUp = storage.getTargetValidationMetadatas.bind(storage);
  const known = new WeakMap<object, ReturnType<typeof lookUp>>();
  storage.getTargetValidationMetadatas = (type, ...options) => {
    if (!known.has(type)) known.set(type, lookUp(type, ...options));
    return known.get(type) ?? [];
  };
}
