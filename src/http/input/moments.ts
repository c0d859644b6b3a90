import { isISO8601 } from 'class-validator';

const DATE = /^(?!0000)\d{4}-\d{2}-\d{2}$/;
const TIME = /^(\d{4}-\d{2}-\d{2})T\d{2}:\d{2}(?::\d{2}(?:\.\d{1,9})?)?(Z|[+-]\d{2}:\d{2})?$/;

export function isDate(value: unknown): boolean {
  return typeof value === 'string' && DATE.test(value) && isISO8601(value, { strict: true });
}

/** A date or a time as an instant in UTC, or null. A date stands for its first or last moment. */
export function instantOf(text: string, edge: 'start' | 'end'): string | null {
  if (isDate(text)) return `${text}T${edge === 'start' ? '00:00:00.000' : '23:59:59.999'}Z`;
  // In a query string an unescaped "+" arrives as a space.
  const time = text.replace(/ (?=\d{2}:\d{2}$)/, '+');
  const [, date, zone] = TIME.exec(time) ?? [];
  if (!isDate(date)) return null;
  const instant = new Date(zone === undefined ? `${time}Z` : time).toJSON() as string | null;
  return instant !== null && isDate(instant.slice(0, 10)) ? instant : null;
}
