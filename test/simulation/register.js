/* global require */
const Module = require('node:module');

require('@swc-node/register');

// A dynamic import in the source names the compiled file.
const resolve = Module._resolveFilename;
Module._resolveFilename = (request, parent, ...rest) => {
  const isSource = request.startsWith('./') && parent?.filename?.endsWith('.ts');
  return resolve.call(Module, isSource ? request.replace(/\.js$/, '') : request, parent, ...rest);
};
