import { LIMITS } from '../../core/limits';

const NEWLINE = 0x0a;

/** In bytes: the effects of the largest event, and room for the rest of it. */
const LONGEST_LINE = LIMITS.eventBytes + 1024 * 1024;
/**
 * A line's weight estimates the memory to parse it: 1 for each value, and 4 for an object or a list.
 * The heaviest line that the server writes, an import that changes 50,000 prices, weighs 900,000.
 */
const HEAVIEST_LINE = 1_200_000;
const WEIGHTS: Partial<Record<string, number>> = { ',': 1, '[': 4, '{': 4 };

export const JSON_LINES = 'application/x-ndjson';

/** A line's value, or undefined if it is not JSON that we could have written. A byte order mark is passed over. */
export function parseLine(line: Buffer): unknown {
  if (isOversized(line)) return undefined;
  try {
    return JSON.parse(line.toString().trim());
  } catch {
    return undefined;
  }
}

/** Whether parsing a line could exhaust the heap. It looks at the bytes, and builds nothing. */
export function isOversized(line: Buffer): boolean {
  if (line.length > LONGEST_LINE) return true;
  if (line.length * 4 <= HEAVIEST_LINE) return false;
  let weight = 0;
  let inString = false;
  for (let at = 0; at < line.length && weight <= HEAVIEST_LINE; at++) {
    const char = String.fromCharCode(line[at] ?? 0);
    if (char === '\\') at += 1;
    else if (char === '"') inString = !inString;
    else if (!inString) weight += WEIGHTS[char] ?? 0;
  }
  return weight > HEAVIEST_LINE;
}

/**
 * Splits a stream into lines, keeping the line breaks. Unlike `readline` it preserves the bytes,
 * and yields an overlong line in pieces, so that no file can exhaust memory.
 */
export async function* linesOf(chunks: AsyncIterable<Buffer>): AsyncGenerator<Buffer> {
  let begun: Buffer[] = [];
  let size = 0;
  for await (const chunk of chunks) {
    for (let start = 0; start < chunk.length;) {
      const end = chunk.indexOf(NEWLINE, start) + 1 || chunk.length;
      begun.push(chunk.subarray(start, end));
      size += end - start;
      start = end;
      if (chunk[end - 1] !== NEWLINE && size <= LONGEST_LINE) continue;
      yield Buffer.concat(begun);
      [begun, size] = [[], 0];
    }
  }
  if (size > 0) yield Buffer.concat(begun);
}
