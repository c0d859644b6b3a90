import type { Options } from 'csv-stringify';
import type { Response } from 'express';
import { Readable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { codeOf } from '../core/errors';

const LONGEST_FILE_NAME = 60;

/** csv-stringify's options for a file that Excel and LibreOffice open as it was meant. */
export const SPREADSHEET_CSV: Options = {
  // Without the mark, Excel reads UTF-8 as the local code page.
  bom: true,
  record_delimiter: 'windows',
  // LibreOffice splits at semicolons and tabs too, and a lone line break would end the row.
  quoted_match: /[;\t\r\n]/,
  escape_formulas: true,
  // A minus sign begins a formula in text, but a negative number must stay a number.
  cast: { number: (value) => ({ value: String(value), escape_formulas: false }) },
};

export interface Download {
  /** Any text; the file is named after its letters and digits. */
  title: string;
  extension: string;
  mediaType: string;
  /** Pieces are asked for only as fast as the client takes them. */
  content: string | Buffer | AsyncIterable<string | Buffer>;
}

export function fileNameFor({ title, extension }: Pick<Download, 'title' | 'extension'>): string {
  return `${slugOf(title, LONGEST_FILE_NAME)}.${extension}`;
}

/** A text's letters and digits, fit for a file's name. */
export function slugOf(text: string, longest: number): string {
  const words = text.toLowerCase().match(/[\p{L}\p{M}\p{N}]+/gu) ?? ['paymaster'];
  return Array.from(words.join('-')).slice(0, longest).join('');
}

/** Answers a handler's `@Res()` with a file. If the content fails midway, the connection is cut. */
export async function sendDownload(response: Response, download: Download): Promise<void> {
  const { mediaType, content } = download;
  response.attachment(fileNameFor(download)).type(`${mediaType}; charset=utf-8`);
  if (typeof content === 'string' || Buffer.isBuffer(content)) return void response.send(content);
  // A pipeline adds many listeners to the server's own few, which Node would report as a leak.
  response.setMaxListeners(20);
  await pipeline(Readable.from(content, { objectMode: false }), response).catch(unlessClientLeft);
}

function unlessClientLeft(error: unknown): void {
  const code = codeOf(error);
  if (code !== 'ERR_STREAM_PREMATURE_CLOSE' && code !== 'ERR_STREAM_UNABLE_TO_PIPE') throw error;
}
