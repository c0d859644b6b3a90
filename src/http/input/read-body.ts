import busboy from 'busboy';
import type { Request } from 'express';
import getRawBody from 'raw-body';
import { messageOf } from '../../core/errors';
import { LIMITS } from '../../core/limits';
import { figure } from '../../core/money';
import { invalid, Refusal } from '../../core/refusal';

/** Room for a multipart envelope around a file of the largest size. */
const ENVELOPE_BYTES = 16 * 1024;

const isMultipart = (request: Request): boolean => Boolean(request.is('multipart/form-data'));

/** The body's bytes, if they are of a size (413) and a type (415) that the route takes. */
export async function readBody(
  request: Request,
  kind: 'json' | 'file',
  fileBytes: number = LIMITS.fileBytes,
): Promise<Buffer> {
  const fileLimit = fileBytes + (isMultipart(request) ? ENVELOPE_BYTES : 0);
  const bytes = await readUpTo(request, kind === 'json' ? LIMITS.jsonBytes : fileLimit);
  if (bytes.length === 0) return bytes;
  if ((request.get('content-encoding') ?? 'identity') !== 'identity') {
    throw new Refusal('unsupported_media_type', 'Send the body without a Content-Encoding');
  }
  if (kind === 'json' && !request.is(['application/json', '+json'])) {
    throw new Refusal('unsupported_media_type', 'Send the body as Content-Type: application/json');
  }
  return bytes;
}

async function readUpTo(request: Request, limit: number): Promise<Buffer> {
  try {
    return await getRawBody(request, { limit, length: request.get('content-length') });
  } catch (error) {
    // The rest is read and dropped, or a client still sending would never see the answer.
    request.resume();
    if ((error as getRawBody.RawBodyError).type !== 'entity.too.large') {
      throw invalid('', `The body could not be read: ${messageOf(error)}`);
    }
    throw new Refusal('too_large', `The body is larger than ${figure(limit)} bytes`);
  }
}

/** An upload is the body itself, or the multipart field `file`. */
export async function fileIn(
  request: Request,
  bytes: Buffer,
  fileBytes: number = LIMITS.fileBytes,
): Promise<Buffer> {
  if (!isMultipart(request)) return bytes;
  const file = await multipartFile(request, bytes).catch((error: unknown) => {
    throw invalid('', `The multipart body could not be read: ${messageOf(error)}`);
  });
  if (!file) throw invalid('/file', 'The multipart body has no field named file');
  if (file.length > fileBytes) {
    throw new Refusal('too_large', `The file is larger than ${figure(fileBytes)} bytes`);
  }
  return file;
}

function multipartFile({ headers }: Request, bytes: Buffer): Promise<Buffer | undefined> {
  return new Promise((resolve, reject) => {
    let chunks: Buffer[] | undefined;
    busboy({ headers, limits: { fieldSize: bytes.length } })
      .on('file', (name, stream) => {
        const into: Buffer[] = [];
        if (name === 'file') chunks = into;
        stream.on('data', (chunk: Buffer) => into.push(chunk)).on('error', reject);
      })
      .on('field', (name, text) => {
        if (name === 'file') chunks = [Buffer.from(text)];
      })
      .on('close', () => {
        resolve(chunks && Buffer.concat(chunks));
      })
      .on('error', reject)
      .end(bytes);
  });
}
