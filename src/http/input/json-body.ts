import { messageOf } from '../../core/errors';
import { LIMITS } from '../../core/limits';
import { figure } from '../../core/money';
import { isRecord } from '../../core/records';
import { type Fault, invalid } from '../../core/refusal';
import { isStorable } from '../../core/words';
import { pointerTo, refuseInput } from './validate';

/** Well above what the largest report holds. Each costs validation far more than its few bytes. */
const MOST_VALUES = 20_000;

const utf8 = new TextDecoder('utf-8', { fatal: true });

/** No body at all reads as `{}`. */
export function parseJsonBody(bytes: Buffer): object {
  const body = bytes.length === 0 ? {} : parse(bytes);
  if (!isRecord(body)) throw invalid('', 'The body must be a JSON object');
  screen(body);
  return body;
}

function parse(bytes: Buffer): unknown {
  try {
    return JSON.parse(utf8.decode(bytes));
  } catch (error) {
    throw invalid('', `The body is not JSON in UTF-8: ${messageOf(error)}`);
  }
}

/** Refuses what no field accepts and what would make validation itself slow or unsafe. */
export function screen(input: object): void {
  const faults: Fault[] = [];
  let values = 0;
  const visit = (value: unknown, pointer: string, depth: number): void => {
    if (++values > MOST_VALUES) {
      throw invalid('', `The body holds more than ${figure(MOST_VALUES)} values`);
    }
    const hazard = hazardIn(value, depth);
    if (hazard !== null) faults.push({ pointer, detail: hazard });
    if (hazard !== null || typeof value !== 'object' || value === null) return;
    for (const [key, item] of Object.entries(value)) {
      const within = pointerTo(pointer, key.slice(0, LIMITS.nameLength));
      // class-transformer and class-validator would mistake the prototype's keys for their own.
      const isField = key.length <= LIMITS.nameLength && !(key in Object.prototype);
      if (isField) visit(item, within, depth + 1);
      else faults.push({ pointer: within, detail: 'is not a known field' });
    }
  };
  visit(input, '', 0);
  refuseInput(faults);
}

function hazardIn(value: unknown, depth: number): string | null {
  if (typeof value === 'string') {
    return isStorable(value) ? null : 'must hold no NUL and no lone surrogate';
  }
  if (typeof value === 'number') return Number.isFinite(value) ? null : 'is too large a number';
  if (typeof value !== 'object' || value === null) return null;
  if (depth > LIMITS.jsonDepth) return `is nested more than ${LIMITS.jsonDepth} deep`;
  const size = Array.isArray(value) ? value.length : Object.keys(value).length;
  return size > LIMITS.listItems ? `must have at most ${LIMITS.listItems} items` : null;
}
