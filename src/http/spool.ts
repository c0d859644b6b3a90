import { randomUUID } from 'node:crypto';
import { type FileHandle, open, unlink, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { codeOf, messageOf } from '../core/errors';
import { Refusal } from '../core/refusal';

const CHUNK_BYTES = 64 * 1024;
const DISK_FAULTS = ['ENOSPC', 'EDQUOT', 'EFBIG', 'EIO'];

/** A temporary file that buffers an upload or a download, so that a slow client holds nothing else. */
export class Spool {
  size = 0;

  private constructor(private readonly file: FileHandle) {}

  /** The file is unlinked at once, so that a crash cannot leave a league's data on the disk. */
  static async open(): Promise<Spool> {
    const path = join(tmpdir(), `paymaster-${randomUUID()}`);
    const file = await open(path, 'wx+', 0o600).catch(refuseForTempFolder);
    await unlink(path);
    return new Spool(file);
  }

  /** Adds to what it holds. */
  async fill(content: AsyncIterable<string | Buffer> | Iterable<string>): Promise<void> {
    await writeFile(this.file, content).catch((error: unknown) => {
      // Any other error is the content's own.
      if (DISK_FAULTS.includes(codeOf(error))) refuseForTempFolder(error);
      throw error;
    });
    this.size = (await this.file.stat()).size;
  }

  /** From the start, as often as asked. */
  async *read(): AsyncGenerator<Buffer> {
    for (let position = 0; position < this.size;) {
      const chunk = Buffer.allocUnsafe(Math.min(CHUNK_BYTES, this.size - position));
      const { bytesRead } = await this.file.read(chunk, 0, chunk.length, position);
      if (bytesRead === 0) throw new Error('A temporary file was cut short');
      position += bytesRead;
      yield chunk.subarray(0, bytesRead);
    }
  }

  close(): Promise<void> {
    return this.file.close();
  }
}

export async function withSpool<Result>(use: (spool: Spool) => Promise<Result>): Promise<Result> {
  const spool = await Spool.open();
  return use(spool).finally(() => spool.close());
}

function refuseForTempFolder(error: unknown): never {
  // Node's message goes on to the path, which is no business of the caller's.
  const [cause = ''] = messageOf(error).split(',');
  throw new Refusal(
    'storage_unavailable',
    `The server's temporary folder is full or cannot be written (${cause}). Nothing was changed; tell its host`,
  );
}
