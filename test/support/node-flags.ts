// While tests run the cores are all busy, so what V8 does on helper threads only adds to the cost.

/** For a server that answers thousands of requests. */
export const LONG_LIVED = [
  '--single-threaded-gc',
  '--no-turbo-inlining',
  '--max-semi-space-size=64',
];

/** For a process that ends within seconds, too soon for optimized code to repay its making. */
export const SHORT_LIVED = ['--single-threaded-gc', '--no-opt', '--liftoff-only'];
