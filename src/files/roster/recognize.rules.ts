import { type Books, crewOf, rosterPilots, rosterUnits } from '../../core/books';
import type { Tagged } from '../../core/external-ids';
import type { Pilot } from '../../core/pilot';
import { defaultName, type Unit } from '../../core/unit';
import { matchKey } from '../../core/words';
import type { Identity, ListedCrew, ListedUnit } from './roster-file';

export interface NamedLine {
  unit?: ListedUnit;
  crew?: ListedCrew & { name: string };
}

/** For each line of a file, the existing unit and crew that it stands for. */
export interface Recognized {
  units: Map<NamedLine, Unit>;
  crews: Map<NamedLine, Pilot>;
}

/**
 * One way to match a line of the file to a unit or crew: they match if both functions give the same
 * key.
 */
type Clue<Row> = [
  inLine: (line: NamedLine) => string | null | undefined,
  inRow: (row: Row) => string | null,
];

/** Ids count first. Without them a unit goes by its design, with names to tell twins apart, and a crew by its name. */
export function recognize(books: Books, lines: readonly NamedLine[]): Recognized {
  const key = (...parts: string[]): string => JSON.stringify(parts.map(matchKey));
  const unitKey = (depth: number): Clue<Unit> => [
    ({ unit, crew }) =>
      unit &&
      key(
        ...[unit.design.id, unit.name ?? defaultName(unit.design), crew?.name ?? ''].slice(
          0,
          depth,
        ),
      ),
    (unit) =>
      key(...[unit.designId, unit.name, crewOf(books, unit.id)?.name ?? ''].slice(0, depth)),
  ];
  const units = pairUp(lines, ({ unit }) => unit, rosterUnits(books), [3, 2, 1].map(unitKey));
  const crews = pairUp(lines, ({ crew }) => crew, rosterPilots(books), [
    [
      (line) => line.crew && key(line.crew.name, units.get(line)?.id ?? ''),
      (crew) => key(crew.name, crew.unitId ?? ''),
    ],
    [({ crew }) => crew && key(crew.name), (crew) => key(crew.name)],
  ]);
  return { units, crews };
}

function pairUp<Row extends Tagged>(
  lines: readonly NamedLine[],
  identityIn: (line: NamedLine) => Identity | undefined,
  rows: readonly Row[],
  likenesses: readonly Clue<Row>[],
): Map<NamedLine, Row> {
  const byIds: Clue<Row>[] = [
    [(line) => identityIn(line)?.externalId, ({ externalId }) => externalId],
    // A file that has been through MegaMek has our id only as its `externalId`.
    [(line) => identityIn(line)?.id ?? identityIn(line)?.externalId?.toLowerCase(), ({ id }) => id],
  ];
  const pairs = new Map<NamedLine, Row>();
  const free = new Set(rows);
  for (const clue of [...byIds, ...likenesses]) {
    const [inLine, inRow] = clue;
    const keys = new Map([...free].map((row) => [row, inRow(row)]));
    for (const line of lines.filter((each) => !pairs.has(each))) {
      const wanted = inLine(line);
      if (!wanted) continue;
      // Two that a tool knows by different ids are not the same, however alike.
      const mayBe = (row: Row): boolean =>
        byIds.includes(clue) ||
        row.externalId === null ||
        identityIn(line)?.externalId === undefined;
      const row = [...free].find((each) => keys.get(each) === wanted && mayBe(each));
      if (!row) continue;
      pairs.set(line, row);
      free.delete(row);
    }
  }
  return pairs;
}
