import { posix } from 'node:path';
import type { UploadedFile } from '../../http/input/uploads';
import { quoted, tooLarge } from '../reading/file-faults';
import { decoded } from '../reading/text';
import { type Attributes, XmlReader } from '../reading/xml';
import type { GridRow } from './grid';
import { noWorkbook, xmlPartsOf } from './unzip';
import { RichText, rowsOf, type Workbook } from './worksheet';

/** The number formats that every spreadsheet knows as dates and times. */
const DATE_FORMATS = /^(?:1[4-9]|2[0-27-9]|3[0-6]|4[5-7]|5[0-8])$/;

/** Excel's own limit on a workbook's cell formats. */
const MAX_SETTINGS = 65_536;

export interface Worksheet {
  name: string;
  hidden: boolean;
  rows: () => AsyncIterable<GridRow>;
}

/** A workbook's sheets. Their rows are read as they are asked for, and only cells that hold something count. */
export async function worksheetsIn(file: UploadedFile): Promise<Worksheet[]> {
  const parts = await xmlPartsOf(file);
  const xmlOf = (path: string): AsyncIterable<string> => {
    const chunks = parts.get(path);
    if (!chunks) throw noWorkbook(`it has no ${quoted(path)}`);
    return decoded({ read: () => chunks }, 'UTF-8');
  };
  const links = await tagsIn(xmlOf('xl/_rels/workbook.xml.rels'), 'relationships/relationship');
  const pathsOf = (kind: string): [id: string | undefined, path: string][] =>
    links
      .filter(({ Type }) => Type?.endsWith(`/${kind}`))
      .map(({ Id, Target = '' }): [string | undefined, string] => [
        Id,
        posix.resolve('/xl', Target).slice(1),
      ]);
  const [strings, styles] = ['sharedStrings', 'styles'].map(
    (kind) => pathsOf(kind).find(([, path]) => parts.has(path))?.[1],
  );
  const workbook: Workbook = {
    strings: strings ? await stringsIn(xmlOf(strings)) : [],
    dateStyles: styles ? await dateStylesIn(() => xmlOf(styles)) : [],
  };
  const paths = new Map(pathsOf('worksheet'));
  // By path, so that no part is read twice.
  const sheets = new Map<string, Attributes>();
  for (const sheet of await tagsIn(xmlOf('xl/workbook.xml'), 'sheets/sheet')) {
    const path = paths.get(Object.entries(sheet).find(([name]) => name.endsWith(':id'))?.[1]);
    if (path !== undefined) sheets.set(path, sheet);
  }
  return [...sheets].map(([path, { name = '', state = 'visible' }]) => ({
    name,
    hidden: state !== 'visible',
    rows: () => rowsOf(xmlOf(path), workbook),
  }));
}

/** The attributes of each element at `parent/name`. */
async function tagsIn(xml: AsyncIterable<string>, place: string): Promise<Attributes[]> {
  const [found, path]: [Attributes[], string[]] = [[], []];
  let settings = 0;
  const open = (name: string, attributes: Attributes): void => {
    path.push(name);
    if (path.slice(-2).join('/') !== place) return;
    found.push(attributes);
    settings += Math.ceil((Object.keys(attributes).length + 1) / 16);
    if (settings > MAX_SETTINGS) throw tooLarge('more sheets or formats than a workbook may');
  };
  await new XmlReader({ open, close: () => path.pop() }).readAll(xml);
  return found;
}

async function stringsIn(xml: AsyncIterable<string>): Promise<string[]> {
  const strings: string[] = [];
  const rich = new RichText();
  const close = (name: string): void => {
    rich.close(name);
    if (name === 'si') strings.push(rich.take());
  };
  await new XmlReader({ open: rich.open, text: rich.text, close }).readAll(xml);
  return strings;
}

/** A date is a number whose style shows days or months. */
async function dateStylesIn(xml: () => AsyncIterable<string>): Promise<boolean[]> {
  const showsDate = new Map(
    (await tagsIn(xml(), 'numfmts/numfmt')).map(({ numFmtId, formatCode = '' }) => [
      numFmtId,
      /[dmy]/i.test(formatCode.slice(0, 255).replace(/"[^"]*"|\[[^\]]*\]|[\\_*]./g, '')),
    ]),
  );
  return (await tagsIn(xml(), 'cellxfs/xf')).map(
    ({ numFmtId = '' }) => showsDate.get(numFmtId) ?? DATE_FORMATS.test(numFmtId),
  );
}
