import { createReadStream } from 'node:fs';
import { messageOf } from '../../core/errors';
import { SetupError } from '../settings';

/** The bytes of a file that the user named, a piece at a time. */
export async function* bytesOf(file: string): AsyncGenerator<Buffer> {
  try {
    yield* createReadStream(file) as AsyncIterable<Buffer>;
  } catch (error) {
    throw new SetupError(`Cannot read ${file}: ${messageOf(error)}`);
  }
}
