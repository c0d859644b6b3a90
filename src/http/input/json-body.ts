import { LIMITS } from '../../core/limits';
import { isRecord } from '../../core/records';
import { type Fault, invalid, refuseFaults } from '../../core/refusal';
import { messageOf } from '../../store/database/storage-error';
import { located, pointerTo } from './validate';

const utf8 = new TextDecoder('utf-8', { fatal: true });

/** PostgreSQL stores neither NUL nor half of a surrogate pair. */
export function isStorable(text: string): boolean {
  return !text.includes('\0') && !/\p{Surrogate}/u.test(text);
}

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
  refuseFaults('invalid_request', located(hazardsIn(input, '', 0)));
}

function hazardsIn(value: unknown, pointer: string, depth: number): Fault[] {
  const fault = (detail: string): Fault[] => [{ pointer, detail }];
  if (typeof value === 'string') {
    return isStorable(value) ? [] : fault('must hold no NUL and no lone surrogate');
  }
  if (typeof value === 'number')
    return Number.isFinite(value) ? [] : fault('is too large a number');
  if (typeof value !== 'object' || value === null) return [];
  if (depth > LIMITS.jsonDepth) return fault(`is nested more than ${LIMITS.jsonDepth} deep`);
  const size = Array.isArray(value) ? value.length : Object.keys(value).length;
  if (size > LIMITS.listItems) return fault(`must have at most ${LIMITS.listItems} items`);
  return Object.entries(value).flatMap(([key, item]) => {
    const within = pointerTo(pointer, key);
    // class-transformer and class-validator would mistake these keys for the prototype's.
    if (key in Object.prototype) return [{ pointer: within, detail: 'is not a known field' }];
    return hazardsIn(item, within, depth + 1);
  });
}
