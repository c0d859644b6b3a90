import { isUtf8 } from 'node:buffer';
import { decode } from 'iconv-lite';
import { unreadable } from './file-faults';

const LINE_END = /\r\n|\r|\n/g;
const SNIFFED_BYTES = 512;

const startsWith = (bytes: Buffer, hex: string): boolean =>
  bytes.toString('hex', 0, hex.length / 2) === hex;

export function lineEndsIn(text: string): number {
  let count = 0;
  while (LINE_END.test(text)) count += 1;
  return count;
}

export function lineAt(text: string, index: number): number {
  return lineEndsIn(text.slice(0, index)) + 1;
}

/** The text of a file in UTF-8, UTF-16 or Windows-1252. Null for a zip, which an xlsx file is. */
export function textOf(bytes: Buffer): string | null {
  if (startsWith(bytes, '504b0304')) return null;
  if (startsWith(bytes, 'd0cf11e0')) {
    throw unreadable(1, 'this is an .xls or password-protected workbook; save it as xlsx or CSV');
  }
  const encoding = encodingOf(bytes);
  const text = decode(bytes, encoding);
  if (encoding === 'utf8' && !isUtf8(bytes)) {
    throw unreadable(lineAt(text, text.indexOf('\ufffd')), 'this is not UTF-8, as its mark says');
  }
  const binary = text.search(/[\0\p{Surrogate}]/u);
  if (binary >= 0) throw unreadable(lineAt(text, binary), 'this is not text');
  if (text.trim() === '') throw unreadable(1, 'the file is empty');
  // DOS programs end a file with Ctrl-Z.
  return text.endsWith('\x1a') ? text.slice(0, -1) : text;
}

function encodingOf(bytes: Buffer): 'utf8' | 'utf16le' | 'utf16be' | 'win1252' {
  if (startsWith(bytes, 'efbbbf')) return 'utf8';
  if (startsWith(bytes, 'fffe')) return 'utf16le';
  if (startsWith(bytes, 'feff')) return 'utf16be';
  // With no mark, UTF-16 shows in the zero half of each Latin letter.
  const start = bytes.subarray(0, SNIFFED_BYTES);
  const zerosAt = (half: number): number =>
    start.filter((byte, index) => byte === 0 && index % 2 === half).length;
  if (zerosAt(1) > start.length / 4) return 'utf16le';
  if (zerosAt(0) > start.length / 4) return 'utf16be';
  return isUtf8(bytes) ? 'utf8' : 'win1252';
}
