/* global require */
const base = require('../../jest.config');

/** @type {import('jest').Config} */
module.exports = {
  ...base,
  rootDir: '../..',
  roots: ['test/faults'],
  testPathIgnorePatterns: [],
  globalSetup: './test/support/make-template.ts',
  globalTeardown: undefined,
  testTimeout: 30 * 60_000,
  verbose: true,
};
