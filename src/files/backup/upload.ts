import type { Request } from 'express';
import { messageOf } from '../../core/errors';
import { figure } from '../../core/money';
import { invalid, Refusal } from '../../core/refusal';

/** About two million entries. The command line has no limit. */
const MOST_BYTES = 2 * 1024 ** 3;

/** A request's body, a piece at a time. */
export async function* uploadOf(request: Request): AsyncGenerator<Buffer> {
  const tooLarge = new Refusal('too_large', `The body is larger than ${figure(MOST_BYTES)} bytes`);
  try {
    if (Number(request.get('content-length')) > MOST_BYTES) throw tooLarge;
    if (request.is('multipart') || (request.get('content-encoding') ?? 'identity') !== 'identity') {
      const detail = 'Send the backup itself as the body: not in a form, and not compressed';
      throw new Refusal('unsupported_media_type', detail);
    }
    let size = 0;
    const chunks = request.iterator({ destroyOnReturn: false }) as AsyncIterable<Buffer>;
    for await (const chunk of chunks) {
      if ((size += chunk.length) > MOST_BYTES) throw tooLarge;
      yield chunk;
    }
  } catch (error) {
    if (error instanceof Refusal) throw error;
    throw invalid('', `The body could not be read: ${messageOf(error)}`);
  } finally {
    // The rest is read and dropped, or a client still sending would never see the answer.
    request.resume();
  }
}
