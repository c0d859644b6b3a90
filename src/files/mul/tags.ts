import { LIMITS } from '../../core/limits';
import { figure } from '../../core/money';
import { tooLarge } from '../reading/file-faults';
import type { Text } from '../reading/text';
import { type Attributes, XmlReader } from '../reading/xml';

const MAX_ATTRIBUTES = 10 * LIMITS.fileRows;

const BARE_AMPERSAND = /&(?!(?:amp|lt|gt|quot|apos|#\d{1,7}|#x[\da-fA-F]{1,6});)/g;

/** MegaMek does not escape even the quotes in a force's name, which is not needed and so is dropped. */
const FORCE_NAME = /(<Force) force=".{0,1000}?"(\s*\/?>)/g;

/** An ending whose meaning depends on the next piece. */
const UNFINISHED = /(?:&[#\w]{0,9}|=|<[A-Za-z ]{0,11}|<Force force=.{0,1002})$/;

/** An element, with its name in lower case and without the prose between its children. */
export interface Tag {
  name: string;
  line: number;
  attributes: Attributes;
  /** The words before its first child. */
  label: string;
  children: Tag[];
}

export function childrenOf({ children }: Tag, ...names: string[]): Tag[] {
  return children.filter(({ name }) => names.includes(name));
}

/**
 * Calls `take` with each element as it closes, and its ancestors. Only `<entity>` elements keep
 * their children.
 */
export async function readTags(
  text: Text,
  take: (tag: Tag, around: readonly Tag[]) => void,
): Promise<void> {
  const around: Tag[] = [];
  // The row limit for sheets applies to XML elements too.
  let [elements, values] = [0, 0];
  const reader = new XmlReader({
    open(name, attributes, line) {
      [elements, values] = [elements + 1, values + Object.keys(attributes).length];
      if (elements > LIMITS.fileRows) {
        throw tooLarge(`more than ${figure(LIMITS.fileRows)} elements`);
      }
      if (values > MAX_ATTRIBUTES) throw tooLarge(`more than ${figure(MAX_ATTRIBUTES)} attributes`);
      around.push({ name, line, attributes, label: '', children: [] });
    },
    text(words) {
      const tag = around.at(-1);
      if (tag?.children.length === 0) tag.label ||= words.trim();
    },
    close() {
      const tag = around.pop();
      if (!tag) return;
      if (around.some(({ name }) => name === 'entity')) around.at(-1)?.children.push(tag);
      else take(tag, around);
    },
  });
  await reader.readAll(escapeMarkup(text.pieces()));
}

/**
 * Escapes `&` and `<` in the stream. MegaMek escapes only `"` in names, so its XML can be
 * malformed.
 */
async function* escapeMarkup(pieces: AsyncIterable<string>): AsyncGenerator<string> {
  let [held, inValue, isFirst] = ['', false, true];
  const escaped = (value: string): string => {
    inValue = value.length === 2 || !value.endsWith('"');
    return value.replaceAll('<', '&lt;');
  };
  for await (const piece of pieces) {
    // Nothing may come before a declaration, but an editor may have left a blank line there.
    const joined = isFirst ? piece.replace(/^(\s+)(<\?xml[^>]*>)/, '$2$1') : held + piece;
    const text = joined.replace(FORCE_NAME, '$1$2');
    held = UNFINISHED.exec(text)?.[0] ?? '';
    const reopened: string = inValue ? '="' : '';
    const whole = (reopened + text.slice(0, text.length - held.length)).replace(
      BARE_AMPERSAND,
      '&amp;',
    );
    isFirst = false;
    yield whole.replace(/="[^"]*"?/g, escaped).slice(reopened.length);
  }
  yield held;
}
