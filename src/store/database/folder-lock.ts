import { closeSync, mkdirSync, openSync } from 'node:fs';
import { join } from 'node:path';
import { tryLock } from 'fs-native-extensions';
import { messageOf } from '../../core/errors';
import { StorageError } from './storage-error';

/**
 * PGlite does not lock its folder, and two processes on one would lose commits. This lock is the
 * operating system's, so a crash cannot leave it stuck. Returns the function that unlocks.
 */
export function lockFolder(folder: string): () => void {
  const file = openLockFile(folder);
  if (!tryLock(file)) {
    closeSync(file);
    throw new StorageError(
      `The data folder ${folder} is locked by another Paymaster process. ` +
        'Stop that one, or set PAYMASTER_DATA_DIR to another folder.',
    );
  }
  return () => {
    closeSync(file);
  };
}

function openLockFile(folder: string): number {
  try {
    mkdirSync(folder, { recursive: true });
    return openSync(join(folder, 'paymaster.lock'), 'a');
  } catch (error) {
    throw new StorageError(`Cannot write to the data folder ${folder}: ${messageOf(error)}`);
  }
}
