// Lets a script of the tests run outside jest, on the built server.
/* global require, __dirname */
const Module = require('node:module');
const { resolve, sep } = require('node:path');

require('@swc-node/register');

const [source, built] = ['src', 'dist/src'].map((path) => resolve(__dirname, '../..', path) + sep);
const resolveFilename = Module._resolveFilename;
Module._resolveFilename = (...request) => {
  const file = resolveFilename.apply(Module, request);
  return file.startsWith(source) ? built + file.slice(source.length).replace(/tsx?$/, 'js') : file;
};
