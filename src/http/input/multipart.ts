import { Readable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import busboy from 'busboy';
import type { Request } from 'express';
import { messageOf } from '../../core/errors';
import { invalid } from '../../core/refusal';
import type { Spool } from '../spool';

/** Any after these are passed over. */
const MOST_PARTS = 100;

export const isMultipart = (request: Request): boolean =>
  Boolean(request.is('multipart/form-data'));

/** Copies a form's field named `file` out of its body. */
export async function copyFileField({ headers }: Request, body: Spool, file: Spool): Promise<void> {
  let copying: Promise<void> | undefined;
  let failure: Error | undefined;
  const copy = (content: Readable): void => {
    copying = (copying ?? Promise.resolve())
      .then(() => file.fill(content.iterator({ destroyOnReturn: false })))
      .catch((error: unknown) => {
        failure ??= error as Error;
        content.resume();
      });
  };
  try {
    const form = busboy({ headers, limits: { fieldSize: body.size, parts: MOST_PARTS } })
      .on('file', (name, stream) => {
        // The form's own error says the same.
        stream.on('error', () => undefined);
        if (name === 'file') copy(stream);
        else stream.resume();
      })
      .on('field', (name, text) => {
        if (name === 'file') copy(Readable.from(text));
      });
    await pipeline(body.read(), form).finally(() => copying);
  } catch (error) {
    throw invalid('', `The multipart body could not be read: ${messageOf(error)}`);
  }
  if (failure) throw failure;
  if (!copying) throw invalid('/file', 'The multipart body has no field named file');
}
