import fs from 'node:fs';
import { type Extension, PGlite } from '@electric-sql/pglite';
import { messageOf } from '../../core/errors';

// This file depends on PGlite's internals, so its version is pinned.

interface Internals {
  NODEFS: {
    stream_ops: { fsync?: (stream: { nfd: number }) => number };
    tryFSOperation: (operation: () => void) => void;
  };
  _PostgresMainLoopOnce: () => void;
  _PostgresMainLongJmp: () => void;
}

/** The exit status by which PGlite unwinds from an ordinary SQL error. */
const SQL_ERROR = 100;

/** The operating system caches the files too, and unlike WebAssembly it can give memory back. */
export const SMALL_CACHE = ['-c', 'shared_buffers=32MB'];

const START_PARAMS = [
  ...PGlite.defaultStartParams.filter((param) => param !== '-F'),
  ...['-c', 'fsync=on', '-c', 'wal_sync_method=fsync'],
  ...SMALL_CACHE,
];

/** PGlite never calls fsync by itself. As an extension, this is in place for crash recovery too. */
const fsync: Extension = {
  name: 'fsync',
  setup: (_pglite, options: { preRun: unknown[] }) =>
    Promise.resolve({ emscriptenOpts: { ...options, preRun: [...options.preRun, addFsync] } }),
};

function addFsync({ NODEFS }: Internals): void {
  NODEFS.stream_ops.fsync = ({ nfd }) => {
    // Windows cannot flush a folder, and PostgreSQL does not ask it to there.
    if (process.platform === 'win32' && fs.fstatSync(nfd).isDirectory()) return 0;
    NODEFS.tryFSOperation(() => {
      fs.fsyncSync(nfd);
    });
    return 0;
  };
}

/** Starts PGlite so that a commit is on the disk before it is answered, or `onCrash` is called. */
export async function startDurably(
  dataDir: string,
  onCrash: (cause: string) => never,
): Promise<PGlite> {
  let fatalMessage: string | undefined;
  const onStderr = (line: string): boolean => {
    fatalMessage ??= /\b(?:PANIC|FATAL): +(.*)/.exec(line)?.[1];
    return false;
  };
  const causeOf = (error: unknown): string => fatalMessage ?? messageOf(error);
  const options = { dataDir, startParams: START_PARAMS, extensions: { fsync }, onStderr };
  const pglite = await PGlite.create(options).catch((error: unknown) => {
    throw new Error(causeOf(error), { cause: error });
  });
  catchCrashes(pglite.Module, (error) => onCrash(causeOf(error)));
  return pglite;
}

/** PGlite hides a crash of PostgreSQL, and would then hang or answer from corrupt memory. */
function catchCrashes(module: Internals, onCrash: (error: unknown) => never): void {
  for (const name of ['_PostgresMainLoopOnce', '_PostgresMainLongJmp'] as const) {
    const step = module[name];
    module[name] = () => {
      try {
        step();
      } catch (error) {
        if ((Object(error) as { status?: unknown }).status !== SQL_ERROR) onCrash(error);
        throw error;
      }
    };
  }
}
