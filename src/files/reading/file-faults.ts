import { LIMITS } from '../../core/limits';
import { figure } from '../../core/money';
import { type Fault, Refusal, refusalOf } from '../../core/refusal';

const QUOTED_LENGTH = 80;

/** A file's own text, cut to a length that suits a message. */
export function quoted(text: string | number): string {
  const shown = Array.from(String(text).slice(0, 2 * QUOTED_LENGTH + 1));
  const cut = shown.length > QUOTED_LENGTH ? '...' : '';
  return `"${shown.slice(0, QUOTED_LENGTH).join('')}${cut}"`;
}

function faultAt(line: number, detail: string): Fault {
  return { pointer: `/lines/${line}`, detail: `Line ${line}: ${detail}` };
}

/** For a fault past which nothing more can be read. */
export function unreadable(line: number, detail: string): Refusal {
  return refusalOf('invalid_file', [faultAt(line, detail)]);
}

export function tooManyRows(): Refusal {
  return new Refusal('too_large', `The file has more than ${figure(LIMITS.fileRows)} rows`);
}

/** Gathers everything that is wrong with a file, so that one answer can list it all. */
export class FileFaults {
  private readonly found: { line: number; detail: string }[] = [];

  add(line: number, ...details: string[]): void {
    for (const detail of details) this.found.push({ line, detail });
  }

  refuseAny(): void {
    if (this.found.length === 0) return;
    const inOrder = this.found.toSorted((a, b) => a.line - b.line);
    throw refusalOf(
      'invalid_file',
      inOrder.map(({ line, detail }) => faultAt(line, detail)),
    );
  }
}
