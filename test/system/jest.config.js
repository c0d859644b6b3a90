/* global require */
const { projects, ...base } = require('../../jest.config');

/** Tests that need other programs (Chromium, WebKit, git, hledger) or the npm registry. */
module.exports = {
  ...base,
  ...projects.find(({ displayName }) => displayName === 'api'),
  displayName: 'system',
  rootDir: '../..',
  roots: ['test/system'],
  testPathIgnorePatterns: [],
  testTimeout: 20 * 60_000,
};
