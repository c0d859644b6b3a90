import type { Fault, Problem } from 'paymaster/api';
import { fieldInWords } from '../kit/wording';

/** Why a request came to nothing. Its message is a sentence to show. */
export class Failure extends Error {
  readonly code: string;
  readonly faults: Fault[];

  /** With no problem, the server's answer never arrived. */
  constructor(readonly problem?: Problem) {
    super(problem ? sentenceOf(problem) : 'The server cannot be reached.');
    this.code = problem?.code ?? 'unreachable';
    this.faults = problem?.errors ?? [];
  }

  /** A write that failed like this may have been stored, so it is retried under the same key. */
  get isTransient(): boolean {
    return !this.problem || (this.problem.status >= 500 && this.code !== 'storage_unavailable');
  }
}

/** The server words these for a programmer. */
const PLAINLY: Partial<Record<Problem['code'], string>> = {
  roster_changed: 'The roster changed meanwhile, so nothing was done. This is how it stands now.',
  report_changed: 'The report changed meanwhile, so nothing was done. This is how it stands now.',
  idempotency_key_reused: 'The last try was saved after all, so nothing more was done.',
};

function sentenceOf({ code, status, detail, errors }: Problem): string {
  if (PLAINLY[code]) return PLAINLY[code];
  const isMalformed = status === 400 && errors.length > 0;
  return (isMalformed ? errors.map(fieldSentence) : [detail]).map(sentence).join(' ');
}

/** A fault's detail without the path that begins it: "must be positive". */
export function demandOf({ pointer, detail }: Fault): string {
  const path = `${pointer.slice(1).replaceAll('/', '.')} `;
  return detail.startsWith(path) ? detail.slice(path.length) : detail;
}

/** "attacker.maxTons must be positive" becomes "max tons must be positive". */
function fieldSentence(fault: Fault): string {
  const [{ pointer }, detail] = [fault, demandOf(fault)];
  const field = pointer.split('/').findLast((part) => /\D/.test(part)) ?? '';
  if (/^[A-Z]/.test(detail)) return detail;
  return `${fieldInWords(field.replace(/Id(?=s?$)/, ''))} ${detail}`;
}

function sentence(text: string): string {
  return text
    .trim()
    .replace(/^./, (first) => first.toUpperCase())
    .replace(/[^.!?]$/, '$&.');
}
