import { Injectable } from '@nestjs/common';
import type { Response } from 'express';
import { figure } from '../../core/money';
import { Refusal } from '../../core/refusal';
import { Turns } from '../../store/turns';
import { withSpool } from '../spool';
import type { IncomingBody } from './incoming-body';
import { type Chunks, fileIn } from './multipart';

const MB = 1024 * 1024;

/** An ordinary write's body is never counted, so a league at its cap can still play. */
const UNCOUNTED_BYTES = 16 * 1024;

/** A larger file waits on the disk until it has arrived whole and its turn has come. */
const SMALL_FILE_BYTES = MB;
const RETRY_AFTER_SECONDS = 5;

export interface Received {
  /** The JSON text, or the file. */
  bytes: Buffer;
  /** For a large file, to be called when the handler is done with it. */
  endTurn?: () => void;
}

export interface Sender {
  /** Whose allowance it uses: a league, or an address. */
  key: string;
  response: Response;
  signal: AbortSignal;
}

/** The bytes that each league has in flight. */
class Allowance {
  private readonly held = new Map<string, number>();

  constructor(private readonly most: number) {}

  /** Gives the function that is told how large one body is. It counts until it is answered. */
  open({ key, response, signal }: Sender): (size: number) => void {
    let counted = 0;
    const add = (bytes: number): void => {
      const held = (this.held.get(key) ?? 0) + bytes;
      if (held > this.most) {
        response.setHeader('Retry-After', RETRY_AFTER_SECONDS);
        const detail = `The limit is ${figure(this.most)} bytes of uploads at once; let some finish`;
        throw new Refusal('rate_limited', detail);
      }
      counted += bytes;
      if (held === 0) this.held.delete(key);
      else this.held.set(key, held);
    };
    response.once('close', () => {
      add(-counted);
    });
    return (size) => {
      signal.throwIfAborted();
      if (size > UNCOUNTED_BYTES && size > counted) add(size - counted);
    };
  }
}

/** Takes in the bodies of requests, within a bound on what they may hold. */
@Injectable()
export class Uploads {
  private readonly inMemory = new Allowance(16 * MB);
  private readonly onDisk = new Allowance(256 * MB);
  private readonly largeFiles = new Turns({
    atOnce: 1,
    mostWaiting: 50,
    waitSeconds: 120,
    what: "the server's large files",
  });

  async receive(body: IncomingBody, sender: Sender): Promise<Received> {
    if (body.kind === 'file' && (body.declaredSize ?? Infinity) > SMALL_FILE_BYTES) {
      return this.receiveByDisk(body, sender);
    }
    const chunks: Buffer[] = [];
    for await (const chunk of body.chunks(this.inMemory.open(sender))) chunks.push(chunk);
    const bytes = Buffer.concat(chunks);
    return { bytes: body.kind === 'json' ? bytes : await fileOf(body, [bytes], bytes.length) };
  }

  private receiveByDisk(body: IncomingBody, sender: Sender): Promise<Received> {
    return withSpool(async (spool) => {
      const count = this.onDisk.open(sender);
      let size = 0;
      await spool.fill(
        body.chunks((bytes) => {
          count((size = bytes));
        }),
      );
      const isLarge = size > SMALL_FILE_BYTES;
      const endTurn = isLarge ? await this.largeFiles.take('', sender.signal) : undefined;
      try {
        return { bytes: await fileOf(body, spool.read(), size), endTurn };
      } catch (error) {
        endTurn?.();
        throw error;
      }
    });
  }
}

async function fileOf(body: IncomingBody, chunks: Chunks, size: number): Promise<Buffer> {
  const file = await fileIn(body.request, chunks, size);
  if (file.length <= body.fileLimit) return file;
  throw new Refusal('too_large', `The file is larger than ${figure(body.fileLimit)} bytes`);
}
