import { Readable } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import { pipeline } from 'node:stream/promises';
import { Injectable } from '@nestjs/common';
import busboy from 'busboy';
import type { Request, Response } from 'express';
import { messageOf } from '../../core/errors';
import { LIMITS } from '../../core/limits';
import { figure } from '../../core/money';
import { invalid, Refusal } from '../../core/refusal';
import { Call } from '../../store/call';
import { EndpointSpec } from '../endpoint.decorator';
import { queueKeyOf, Queues } from '../queues';
import { Spool } from '../spool';
import { assertSize, bodyOf, isMultipart } from './body';

const MB = 1024 * 1024;
/**
 * Bodies this small do not count against the quota, so a league that has used it up can still play.
 */
const UNCOUNTED_BYTES = 16 * 1024;
const RETRY_AFTER_SECONDS = 5;
/** Any parts of a form after these are ignored. */
const MOST_PARTS = 100;

/** A file that has arrived whole, and can be read until its handler has answered. */
export interface UploadedFile {
  size: number;
  /** From the start, as often as asked. */
  read: () => AsyncIterable<Buffer>;
}

/** Caps the bytes that each league has in requests which have not been answered yet. */
class ByteQuota {
  private readonly held = new Map<string, number>();

  constructor(private readonly most: number) {}

  /** Returns the function to call with the size of one body, as far as it is known. */
  open({ actor, signal }: Call, response: Response): (size: number) => void {
    const key = actor?.leagueId ?? response.req.ip ?? 'nowhere';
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
      signal?.throwIfAborted();
      if (size > UNCOUNTED_BYTES && size > counted) add(size - counted);
    };
  }
}

/** Takes in the bodies of requests, within a bound on what they may hold. */
@Injectable()
export class Uploads {
  private readonly inMemory = new ByteQuota(16 * MB);
  private readonly onDisk = new ByteQuota(256 * MB);

  constructor(private readonly queues: Queues) {}

  receiveBytes(call: Call, response: Response): Promise<Buffer> {
    return buffer(bodyOf(response.req, {}, this.inMemory.open(call, response)));
  }

  /**
   * The body itself, or its multipart field `file`. It queues on the disk, since reading it takes memory.
   * Whatever must be released once the request is handled is added to `cleanups`.
   */
  async receiveFile(
    call: Call,
    response: Response,
    endpoint: EndpointSpec,
    cleanups: (() => unknown)[],
  ): Promise<UploadedFile> {
    const newSpool = async (): Promise<Spool> => {
      const spool = await Spool.open();
      cleanups.push(() => spool.close());
      return spool;
    };
    const { req: request } = response;
    const sent = await newSpool();
    await sent.fill(bodyOf(request, endpoint, this.onDisk.open(call, response)));
    cleanups.push(await this.queues.longJobs.acquire(queueKeyOf(call), call.signal));
    cleanups.push(await this.queues.files.acquire('', call.signal, sent.size > MB ? 2 : 1));
    const file = isMultipart(request) ? await newSpool() : sent;
    if (file !== sent) await copyFileField(request, sent, file);
    assertSize(file.size, endpoint.uploadBytes ?? LIMITS.fileBytes, 'file');
    return file;
  }
}

/** Copies a form's field named `file` out of its body. */
async function copyFileField({ headers }: Request, body: Spool, file: Spool): Promise<void> {
  let copying: Promise<void> | undefined;
  let failure: Error | undefined;
  const copy = (content: Readable): void => {
    if (copying) {
      failure = invalid('/file', 'The multipart body has more than one field named file');
      content.resume();
    }
    copying ??= file.fill(content.iterator({ destroyOnReturn: false })).catch((error: unknown) => {
      failure = error as Error;
      content.resume();
    });
  };
  try {
    const form = busboy({ headers, limits: { fieldSize: body.size, parts: MOST_PARTS } })
      .on('file', (name, stream) => {
        // The form emits the same error, which is handled there.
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
