import { setImmediate } from 'node:timers/promises';
import type { Request } from 'express';
import { messageOf } from '../../core/errors';
import { LIMITS } from '../../core/limits';
import { figure } from '../../core/money';
import { invalid, Refusal } from '../../core/refusal';
import { isMultipart } from './multipart';

/** Room for a multipart envelope around a file of the largest size. */
const ENVELOPE_BYTES = 16 * 1024;

export type BodyKind = 'json' | 'file';

/** A body that has yet to be read, held to the size (413) and the type (415) that its route takes. */
export class IncomingBody {
  /** Undefined for a body that comes in chunks. */
  readonly declaredSize: number | undefined;
  private readonly limit: number;

  constructor(
    readonly request: Request,
    readonly kind: BodyKind,
    readonly fileLimit: number = LIMITS.fileBytes,
  ) {
    const envelope = isMultipart(request) ? ENVELOPE_BYTES : 0;
    this.limit = kind === 'json' ? LIMITS.jsonBytes : fileLimit + envelope;
    this.declaredSize = request.get('transfer-encoding')
      ? undefined
      : Number(request.get('content-length') ?? 0);
    this.assertSize(this.declaredSize ?? 0);
  }

  /** Tells `onSize` how large it is known to be, before each piece is handed over. */
  async *chunks(onSize: (bytes: number) => void): AsyncGenerator<Buffer> {
    if (this.declaredSize === 0 || this.typeFault()) return this.discard();
    if (this.declaredSize !== undefined) onSize(this.declaredSize);
    yield* this.read(onSize);
  }

  /** Judges it without keeping any of it. */
  async discard(): Promise<void> {
    let size = this.declaredSize ?? 0;
    if (this.declaredSize === undefined) {
      for await (const { length } of this.read()) {
        size += length;
        await setImmediate();
      }
    }
    const fault = size > 0 && this.typeFault();
    if (fault) throw new Refusal('unsupported_media_type', fault);
  }

  private async *read(onSize?: (bytes: number) => void): AsyncGenerator<Buffer> {
    const chunks = this.request.iterator({ destroyOnReturn: false }) as AsyncIterable<Buffer>;
    let size = 0;
    try {
      for await (const chunk of chunks) {
        this.assertSize((size += chunk.length));
        onSize?.(size);
        yield chunk;
      }
    } catch (error) {
      if (error instanceof Refusal) throw error;
      throw invalid('', `The body could not be read: ${messageOf(error)}`);
    }
  }

  private assertSize(bytes: number): void {
    if (bytes <= this.limit) return;
    throw new Refusal('too_large', `The body is larger than ${figure(this.limit)} bytes`);
  }

  private typeFault(): string | null {
    if ((this.request.get('content-encoding') ?? 'identity') !== 'identity') {
      return 'Send the body without a Content-Encoding';
    }
    const fits = this.kind === 'file' || this.request.is(['application/json', '+json']);
    return fits ? null : 'Send the body as Content-Type: application/json';
  }
}
