/* global require */
const base = require('../../jest.config');

/** Tests that need other programs (Chromium, git, hledger) or the npm registry. */
module.exports = {
  ...base,
  rootDir: '../..',
  roots: ['test/system'],
  testPathIgnorePatterns: [],
  globalSetup: './test/support/make-template.ts',
  globalTeardown: undefined,
  testTimeout: 20 * 60_000,
};
