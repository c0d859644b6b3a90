/**
 * Loads a package, or a module of this folder, outside jest's sandbox. Jest loads a module anew for
 * each spec file, which for a large one takes longer than the file's tests.
 */
export const loadOnce: <Module>(name: string) => Module =
  (globalThis as any).requireOutside ?? require;
