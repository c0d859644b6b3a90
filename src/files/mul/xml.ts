import { parseXml, XmlElement, XmlError } from '@rgrove/parse-xml';
import { LIMITS } from '../../core/limits';
import { figure } from '../../core/money';
import { Refusal } from '../../core/refusal';
import { unreadable } from '../reading/file-faults';
import { lineAt } from '../reading/text';

/** An element, with its name in lower case and without the prose between its children. */
export interface Tag {
  name: string;
  line: number;
  attributes: Record<string, string | undefined>;
  children: Tag[];
}

export const isXml = (text: string): boolean => /^\s*</.test(text);

export function childrenOf({ children }: Tag, ...names: string[]): Tag[] {
  return children.filter(({ name }) => names.includes(name));
}

export function readXml(written: string): Tag {
  // Nothing may come before a declaration, but an editor may have left a blank line there.
  const text = written.replace(/\r\n?/g, '\n').replace(/^(\s+)(<\?xml[^>]*>)/, '$2$1');
  assertSafe(text);
  try {
    const { root } = parseXml(text, { includeOffsets: true });
    if (root) return tagOf(root, lineCounter(text));
  } catch (error) {
    if (error instanceof RangeError) throw unreadable(1, 'the XML is nested too deeply');
    if (!(error instanceof XmlError)) throw error;
    const cause = error.message.slice(0, error.message.indexOf(' (line ')).slice(0, 200);
    throw unreadable(error.line, `the XML is broken at column ${error.column}: ${cause}`);
  }
  throw unreadable(1, 'the XML has no element');
}

/** An element is to XML what a row is to a sheet. */
function assertSafe(text: string): void {
  const doctype = text.search(/<!DOCTYPE/i);
  if (doctype >= 0) throw unreadable(lineAt(text, doctype), 'XML with a DOCTYPE is not accepted');
  const opening = /<[^/]/g;
  for (let count = 1; opening.test(text); count += 1) {
    if (count <= LIMITS.fileRows) continue;
    throw new Refusal('too_large', `The file has more than ${figure(LIMITS.fileRows)} elements`);
  }
}

/** Gives the line of each offset, asked in rising order. */
function lineCounter(text: string): (offset: number) => number {
  let [line, lineEnd] = [1, text.indexOf('\n')];
  return (offset) => {
    for (; lineEnd >= 0 && lineEnd < offset; line += 1) lineEnd = text.indexOf('\n', lineEnd + 1);
    return line;
  };
}

function tagOf(element: XmlElement, lineOf: (offset: number) => number): Tag {
  return {
    name: element.name.toLowerCase(),
    line: lineOf(element.start),
    attributes: element.attributes,
    children: element.children
      .filter((child) => child instanceof XmlElement)
      .map((child) => tagOf(child, lineOf)),
  };
}
