import { pipeline } from 'node:stream/promises';
import busboy from 'busboy';
import type { Request } from 'express';
import { messageOf } from '../../core/errors';
import { invalid } from '../../core/refusal';

export type Chunks = Iterable<Buffer> | AsyncIterable<Buffer>;

export const isMultipart = (request: Request): boolean =>
  Boolean(request.is('multipart/form-data'));

/** An upload is the body itself, or the multipart field `file`. `size` is the body's. */
export async function fileIn(request: Request, body: Chunks, size: number): Promise<Buffer> {
  const file = Buffer.alloc(size);
  let length: number | undefined;
  const keep = (chunk: Buffer): void => void (length = (length ?? 0) + chunk.copy(file, length));
  if (!isMultipart(request)) {
    for await (const chunk of body) keep(chunk);
    return file;
  }
  try {
    const form = busboy({ headers: request.headers, limits: { fieldSize: size } })
      .on('file', (name, stream) => {
        // The form's own error says the same.
        stream.on('error', () => undefined).resume();
        if (name !== 'file') return;
        length = 0;
        stream.on('data', keep);
      })
      .on('field', (name, text) => {
        if (name === 'file') length = file.write(text);
      });
    await pipeline(body, form);
  } catch (error) {
    throw invalid('', `The multipart body could not be read: ${messageOf(error)}`);
  }
  if (length === undefined) throw invalid('/file', 'The multipart body has no field named file');
  return file.subarray(0, length);
}
