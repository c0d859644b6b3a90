/* global require */
const { AsyncLocalStorage } = require('node:async_hooks');
const { TestEnvironment } = require('jest-environment-node');

require('./register');

// Jest makes one of these for each spec file and never disables it. Before Node 24, every later
// promise of the worker then carries them all, and its last files run several times as slowly.
const storages = new Set();
const { run } = AsyncLocalStorage.prototype;
AsyncLocalStorage.prototype.run = function (...args) {
  storages.add(this);
  return run.apply(this, args);
};

module.exports = class extends TestEnvironment {
  constructor(...args) {
    super(...args);
    // For `load-once.ts`.
    this.global.requireOutside = require;
  }

  teardown() {
    for (const storage of storages) storage.disable();
    storages.clear();
    return super.teardown();
  }
};
