import { isAscii } from 'node:buffer';
import { analyse } from 'chardet';
import { getDecoder } from 'iconv-lite';
import type { UploadedFile } from '../../http/input/uploads';
import { unreadable } from './file-faults';
import { type Bytes, piecesOf } from './pieces';

const LINE_END = /\r\n|\r|\n/g;
const TOP_LENGTH = 64 * 1024;

/** Half of a line end or of a character, or the Ctrl-Z with which DOS programs end a file. */
const UNFINISHED = /^(?:\r|\cZ|[\ud800-\udbff])$/;

/**
 * A few accented names are too little to tell one code page from another, and a wrong guess would
 * change them unseen. So a file that is none of these is Windows-1252, as Excel saves it.
 */
const UNICODE = ['UTF-16LE', 'UTF-16BE', 'UTF-8'] as const;
type Encoding = (typeof UNICODE)[number] | 'windows-1252';

/** The confidence that chardet has in UTF-8 when it has no evidence for or against. */
const NO_EVIDENCE = 10;

/** A byte that the encoding cannot read, or UTF-8's mark in a file that is not UTF-8. */
const MISREAD = /\ufffd|^ï»¿/;

/** A text file, which is never in memory whole. */
export interface Text {
  /** Its beginning, by which its format is told. */
  top: string;
  pieces: () => AsyncIterable<string>;
}

const startsWith = (bytes: Buffer, hex: string): boolean =>
  bytes.toString('hex', 0, hex.length / 2) === hex;

export const isXml = ({ top }: Text): boolean => /^\s*</.test(top);

export function lineEndsIn(text: string): number {
  let count = 0;
  while (LINE_END.test(text)) count += 1;
  return count;
}

/** The text of a file in UTF-8, UTF-16 or Windows-1252. Null for a zip, which an xlsx file is. */
export async function textOf(file: UploadedFile): Promise<Text | null> {
  const sample = await sampleOf(file);
  if (startsWith(sample, '504b0304')) return null;
  if (startsWith(sample, 'd0cf11e0')) {
    throw unreadable(1, 'this is an .xls or password-protected workbook; save it as xlsx or CSV');
  }
  const encoding = encodingOf(sample);
  const pieces = (): AsyncIterable<string> => checked(decoded(file, encoding));
  let top = '';
  for await (const piece of pieces()) {
    top += piece;
    if (top.length >= TOP_LENGTH) break;
  }
  if (top.length < TOP_LENGTH && top.trim() === '') throw unreadable(1, 'the file is empty');
  if (/^```\w*\s+[<[{]/.test(top.trimStart())) {
    throw unreadable(1, 'the file is inside a Markdown fence; take off the lines of backticks');
  }
  return { top, pieces };
}

/** The file's start, and the first stretch that is not ASCII, which in a catalog may be far down. */
async function sampleOf(file: UploadedFile): Promise<Buffer> {
  const sample: Buffer[] = [];
  for await (const piece of piecesOf(file)) {
    const isFound = !sample.every((each) => isAscii(each));
    if (isFound || sample.length === 0 || !isAscii(piece)) sample.push(piece);
    if (isFound) break;
  }
  return Buffer.concat(sample);
}

function encodingOf(sample: Buffer): Encoding {
  const likely = analyse(sample).filter(({ confidence }) => confidence > NO_EVIDENCE);
  return UNICODE.find((encoding) => likely.some(({ name }) => name === encoding)) ?? 'windows-1252';
}

export async function* decoded(file: Bytes, encoding: Encoding): AsyncGenerator<string> {
  const decoder = getDecoder(encoding);
  let held = '';
  for await (const bytes of piecesOf(file)) {
    const text = held + decoder.write(bytes);
    held = UNFINISHED.test(text.slice(-1)) ? text.slice(-1) : '';
    yield text.slice(0, text.length - held.length);
  }
  yield (held + (decoder.end() ?? '')).replace(/\cZ$/, '');
}

async function* checked(pieces: AsyncIterable<string>): AsyncGenerator<string> {
  let line = 1;
  for await (const piece of pieces) {
    const refuse = (index: number, detail: string): void => {
      if (index >= 0) throw unreadable(line + lineEndsIn(piece.slice(0, index)), detail);
    };
    refuse(piece.search(MISREAD), 'a character here cannot be read; save the file as UTF-8');
    refuse(piece.search(/[\0\p{Surrogate}]/u), 'this is not text');
    line += lineEndsIn(piece);
    yield piece;
  }
}
