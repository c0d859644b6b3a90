import { randomUUID } from 'node:crypto';
import { type FileHandle, open, unlink } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

const CHUNK_BYTES = 256 * 1024;

export interface Spool {
  fill: (content: AsyncIterable<string | Buffer>) => Promise<void>;
  /** From the start, as often as asked. */
  read: () => AsyncGenerator<Buffer>;
}

/**
 * Lends a temporary file, to stand between the database and a client that may be slow. It loses its
 * name at once, so that not even a crash leaves a league lying about.
 */
export async function withSpool<Result>(use: (spool: Spool) => Promise<Result>): Promise<Result> {
  const path = join(tmpdir(), `paymaster-${randomUUID()}`);
  const file = await open(path, 'wx+', 0o600);
  try {
    await unlink(path);
    return await use({
      async fill(content) {
        for await (const piece of content) await file.appendFile(piece);
      },
      read: () => chunksOf(file),
    });
  } finally {
    await file.close();
  }
}

async function* chunksOf(file: FileHandle): AsyncGenerator<Buffer> {
  for (let position = 0; ;) {
    const chunk = Buffer.allocUnsafe(CHUNK_BYTES);
    const { bytesRead } = await file.read(chunk, 0, CHUNK_BYTES, position);
    if (bytesRead === 0) return;
    position += bytesRead;
    yield chunk.subarray(0, bytesRead);
  }
}
