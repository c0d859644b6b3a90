import { JSONParser, TokenType } from '@streamparser/json';
import { messageOf } from '../../core/errors';
import { figure } from '../../core/money';
import { Refusal } from '../../core/refusal';
import { tooLarge, unreadable } from '../reading/file-faults';
import { lineEndsIn, type Text } from '../reading/text';

const MAX_DEPTH = 32;
const MAX_UNIT_LENGTH = 1_000_000;

const OPENING = [TokenType.LEFT_BRACE, TokenType.LEFT_BRACKET];
const CLOSING = [TokenType.RIGHT_BRACE, TokenType.RIGHT_BRACKET];

/** Also matches JSON under a comment, so that it is reported as broken JSON and not as a bad sheet. */
export const isJson = ({ top }: Text): boolean =>
  /^(?:\/\/.*\r?\n)?\s*(?:\{\s*["}]|\[\s*[{\]])/.test(top);

const isListName = (key: unknown): boolean => typeof key === 'string' && /^units$/i.test(key);

/** The items of a bare list, or of one named `units`. Only one at a time is in memory. */
export async function* unitsIn(text: Text): AsyncGenerator {
  const isBare = text.top.trimStart().startsWith('[');
  const parser = new JSONParser({ paths: [isBare ? '$.*' : '$.*.*'], keepStack: false });
  const ready: unknown[] = [];
  const seen = { list: isBare, key: undefined as unknown, depth: 0, length: 0, line: 1 };
  parser.onToken = ({ token, value }) => {
    if (seen.depth === 1 && token === TokenType.STRING) seen.key = value;
    if (seen.depth === 1 && token === TokenType.LEFT_BRACKET) seen.list ||= isListName(seen.key);
    seen.depth += Number(OPENING.includes(token)) - Number(CLOSING.includes(token));
    if (seen.depth > MAX_DEPTH) throw unreadable(seen.line, 'the JSON is nested too deeply');
  };
  parser.onValue = ({ value, parent }) => {
    seen.length = 0;
    if (isBare || (Array.isArray(parent) && isListName(seen.key))) ready.push(value);
  };
  const attempt = (step: () => void): void => {
    try {
      step();
    } catch (error) {
      if (error instanceof Refusal) throw error;
      // The rest of the parser's message is about its own state.
      const cause = messageOf(error)
        .slice(0, 120)
        .replace(/ (?:at (?:chunk )?position|in state) .*|\s*\(state.*/s, '');
      throw unreadable(seen.line, `the JSON is broken: ${cause.replace(/\s+/g, ' ')}`);
    }
  };
  for await (const piece of text.pieces()) {
    if (!parser.isEnded) seen.length += piece.length;
    // Line by line, so that a fault has its line.
    attempt(() => {
      for (const part of piece.match(/\s*\S[^\r\n]*|\s+/g) ?? []) {
        seen.line += lineEndsIn(part);
        parser.write(part);
      }
    });
    if (seen.length > MAX_UNIT_LENGTH) {
      throw tooLarge(`a unit of more than ${figure(MAX_UNIT_LENGTH)} characters`);
    }
    yield* ready.splice(0);
  }
  if (!parser.isEnded) throw unreadable(seen.line, 'the JSON is broken: it ends too soon');
  if (!seen.list) throw unreadable(1, 'the JSON has no list named Units');
}
