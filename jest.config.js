const swc = {
  jsc: {
    target: 'es2023',
    parser: { syntax: 'typescript', decorators: true, tsx: true },
    transform: {
      legacyDecorator: true,
      decoratorMetadata: true,
      useDefineForClassFields: false,
      react: { runtime: 'automatic', importSource: 'preact' },
    },
  },
  module: { type: 'commonjs' },
};

// `npm test` passes --liftoff-only: where a spec opens PGlite itself, optimizing it does not pay.
/** @type {import('jest').Config} */
module.exports = {
  roots: ['src', 'test'],
  testMatch: ['**/*.spec.ts'],
  // These need other programs or minutes of time, and have commands of their own.
  testPathIgnorePatterns: ['/test/faults/', '/test/system/'],
  transform: { '\\.tsx?$': ['@swc/jest', swc] },
  // A dynamic import names the compiled file.
  moduleNameMapper: { '^(\\./[\\w/-]+)\\.js$': '$1' },
  testEnvironment: './test/support/environment.js',
  globalSetup: './test/support/start-servers.ts',
  globalTeardown: './test/support/stop-servers.ts',
  // Jest's sandbox looks a global up slowly, and the rules and the validators use these all the time.
  sandboxInjectedGlobals: [
    'Array',
    'Date',
    'JSON',
    'Map',
    'Math',
    'Number',
    'Object',
    'Promise',
    'Reflect',
    'Set',
    'String',
    'Symbol',
    'Uint8Array',
  ],
  // This only ends a test that hangs. A busy machine must not reach it.
  testTimeout: 600_000,
  maxWorkers: 2,
  // Each embedded database keeps its WebAssembly memory until its worker ends.
  workerIdleMemoryLimit: '1GB',
  // On a busy machine so large a worker takes over half a second to end, which jest calls a leak.
  workerGracefulExitTimeout: 5000,
};
