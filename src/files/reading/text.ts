import { getDecoder } from 'iconv-lite';
import type { UploadedFile } from '../../http/input/uploads';
import { unreadable } from './file-faults';
import { type Bytes, piecesOf } from './pieces';

const LINE_END = /\r\n|\r|\n/g;
const SNIFFED_BYTES = 512;
const TOP_LENGTH = 64 * 1024;

/** Half of a line end or of a character, or the Ctrl-Z with which DOS programs end a file. */
const UNFINISHED = /^(?:\r|\cZ|[\ud800-\udbff])$/;

type Encoding = 'utf8' | 'utf16le' | 'utf16be' | 'win1252';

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
  const start = await startOf(file);
  if (startsWith(start, '504b0304')) return null;
  if (startsWith(start, 'd0cf11e0')) {
    throw unreadable(1, 'this is an .xls or password-protected workbook; save it as xlsx or CSV');
  }
  const utf8 = await isUtf8(file);
  const encoding = encodingOf(start, utf8);
  const pieces = (): AsyncIterable<string> =>
    checked(decoded(file, encoding), encoding === 'utf8' && !utf8);
  let top = '';
  for await (const piece of pieces()) {
    top += piece;
    if (top.length >= TOP_LENGTH) return { top, pieces };
  }
  if (top.trim() === '') throw unreadable(1, 'the file is empty');
  return { top, pieces };
}

async function startOf(file: UploadedFile): Promise<Buffer> {
  for await (const piece of piecesOf(file)) return piece.subarray(0, SNIFFED_BYTES);
  return Buffer.alloc(0);
}

async function isUtf8(file: UploadedFile): Promise<boolean> {
  const decoder = new TextDecoder('utf-8', { fatal: true });
  const takes = (piece?: Buffer): boolean => {
    try {
      decoder.decode(piece, { stream: piece !== undefined });
      return true;
    } catch {
      return false;
    }
  };
  for await (const piece of piecesOf(file)) if (!takes(piece)) return false;
  return takes();
}

function encodingOf(start: Buffer, utf8: boolean): Encoding {
  if (startsWith(start, 'efbbbf')) return 'utf8';
  if (startsWith(start, 'fffe')) return 'utf16le';
  if (startsWith(start, 'feff')) return 'utf16be';
  // With no mark, UTF-16 shows in the zero half of each Latin letter.
  const zerosAt = (half: number): number =>
    start.filter((byte, index) => byte === 0 && index % 2 === half).length;
  if (zerosAt(1) > start.length / 4) return 'utf16le';
  if (zerosAt(0) > start.length / 4) return 'utf16be';
  return utf8 ? 'utf8' : 'win1252';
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

/** `falseMark` says that the file has UTF-8's mark, and bytes that are not UTF-8. */
async function* checked(pieces: AsyncIterable<string>, falseMark: boolean): AsyncGenerator<string> {
  let line = 1;
  for await (const piece of pieces) {
    const refuse = (index: number, detail: string): void => {
      if (index >= 0) throw unreadable(line + lineEndsIn(piece.slice(0, index)), detail);
    };
    if (falseMark) refuse(piece.indexOf('\ufffd'), 'this is not UTF-8, as its mark says');
    refuse(piece.search(/[\0\p{Surrogate}]/u), 'this is not text');
    line += lineEndsIn(piece);
    yield piece;
  }
}
