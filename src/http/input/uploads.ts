import { Injectable } from '@nestjs/common';
import type { Response } from 'express';
import { figure } from '../../core/money';
import { Refusal } from '../../core/refusal';
import { Turns } from '../../store/turns';
import { Spool } from '../spool';
import type { IncomingBody } from './incoming-body';
import { copyFileField, isMultipart } from './multipart';

const MB = 1024 * 1024;

/** An ordinary write's body is never counted, so a league at its cap can still play. */
const UNCOUNTED_BYTES = 16 * 1024;

const SMALL_FILE_BYTES = MB;
const WAITING = { mostWaiting: 50, waitSeconds: 120 };
const RETRY_AFTER_SECONDS = 5;

/** A file that has arrived whole, and can be read until its handler has answered. */
export interface UploadedFile {
  size: number;
  /** From the start, as often as asked. */
  read: () => AsyncIterable<Buffer>;
}

export interface HeldFile extends UploadedFile {
  release: () => void;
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
  private readonly ofLeague = new Turns({ atOnce: 1, ...WAITING, what: "this league's files" });
  private readonly large = new Turns({ atOnce: 1, ...WAITING, what: "the server's large files" });
  private readonly ofServer = new Turns({ atOnce: 2, ...WAITING, what: "the server's files" });

  async receiveBytes(body: IncomingBody, sender: Sender): Promise<Buffer> {
    const chunks: Buffer[] = [];
    for await (const chunk of body.chunks(this.inMemory.open(sender))) chunks.push(chunk);
    return Buffer.concat(chunks);
  }

  /**
   * The body itself, or its multipart field `file`. It waits on the disk for its turn, since what is
   * read from it takes memory. A league lines up one file at a time, so none has every turn.
   */
  async receiveFile(body: IncomingBody, sender: Sender): Promise<HeldFile> {
    const held: (() => unknown)[] = [];
    const release = (): void => {
      for (const letGo of held.splice(0)) letGo();
    };
    const newSpool = async (): Promise<Spool> => {
      const spool = await Spool.open();
      held.push(() => spool.close());
      return spool;
    };
    try {
      const sent = await newSpool();
      await sent.fill(body.chunks(this.onDisk.open(sender)));
      held.push(await this.ofLeague.take(sender.key, sender.signal));
      if (sent.size > SMALL_FILE_BYTES) held.push(await this.large.take('', sender.signal));
      held.push(await this.ofServer.take('', sender.signal));
      const file = isMultipart(body.request) ? await newSpool() : sent;
      if (file !== sent) await copyFileField(body.request, sent, file);
      if (file.size <= body.fileLimit) return { size: file.size, read: () => file.read(), release };
      throw new Refusal('too_large', `The file is larger than ${figure(body.fileLimit)} bytes`);
    } catch (error) {
      release();
      throw error;
    }
  }
}
