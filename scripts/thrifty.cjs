// Preloaded where every core is busy, so that processor time counts and not latency. In a tool
// that ends within a minute, V8 spends more on these optimizations than they give back.
const { setFlagsFromString } = require('node:v8');

setFlagsFromString('--no-turbo-inlining');
setFlagsFromString('--liftoff-only');
