import { type Design, designName, type UnitType } from '../../core/design';
import { LIMITS } from '../../core/limits';
import { Refusal } from '../../core/refusal';
import { spoken } from '../../core/words';
import type { Named } from '../../leagues/designs/names.rules';
import type { CatalogIndex, IndexedDesign } from '../catalog/catalog-index';
import { movingAs } from '../mul/movement';
import { FileFaults, quoted } from '../reading/file-faults';
import { warning } from '../reading/warning';
import type { FileReading } from '../sheets/sheet';
import type { RosterFile, RosterLine } from './roster-file';

/** A roster file as it is being read, whatever its format. */
export class RosterReading {
  readonly file: RosterFile & FileReading = { lines: [], sheets: [], warnings: [] };
  readonly faults = new FileFaults();
  private lookups = 0;
  private readonly linesById = { unit: new Map<string, number>(), crew: new Map<string, number>() };

  constructor(private readonly catalog: CatalogIndex) {}

  /** The one design of that name. Otherwise there is a fault, with the nearest names. */
  async design(
    line: number,
    named: Named,
    hint: { type?: UnitType; movement?: string },
  ): Promise<Design | null> {
    this.lookups += 1;
    if (this.lookups > LIMITS.units) throw rosterFull('units');
    const { found, loosely } = this.catalog.names.findNumbered(named, hint.type);
    const fitting = movingAs(found, hint.movement ?? '');
    const [design, other] = fitting;
    const name = quoted(designName(named));
    if (design && !other) {
      const detail = `${name} is taken to be the ${designName(design)}`;
      if (loosely) this.file.warnings.push(warning('design_assumed', detail, { line }));
      return (await this.catalog.load([design.id]))[0] ?? null;
    }
    if (design) this.faults.add(line, `${name} could be ${listed(fitting)}; say which`);
    else this.faults.add(line, `the catalog has no design ${name}; ${await this.nearestTo(named)}`);
    return null;
  }

  knows(named: Named): boolean {
    return this.catalog.names.findNumbered(named).found.length > 0;
  }

  add(line: RosterLine): void {
    if (this.file.lines.length >= LIMITS.units + LIMITS.pilots) throw rosterFull('pilots');
    if (!line.unit && !line.crew) return;
    this.dropRepeatedId(line, 'unit');
    this.dropRepeatedId(line, 'crew');
    this.file.lines.push(line);
  }

  /** People add a twin by copying its row, id and all. */
  private dropRepeatedId({ line, ...parts }: RosterLine, kind: 'unit' | 'crew'): void {
    const listed = parts[kind];
    if (listed?.externalId === undefined) return;
    const first = this.linesById[kind].get(listed.externalId);
    if (first === undefined) return void this.linesById[kind].set(listed.externalId, line);
    const detail = `Line ${first} has the ${kind} with the external id ${quoted(listed.externalId)}, so this one has none`;
    this.file.warnings.push(warning('id_repeated', detail, { line }));
    listed.externalId = undefined;
  }

  leaveOut(line: number, troops: Design): void {
    const detail = `${designName(troops)} has no troopers left, and is left out`;
    this.file.warnings.push(warning('row_ignored', detail, { line }));
  }

  get commanderLine(): number | undefined {
    return this.file.lines.find(({ crew }) => crew?.commander)?.line;
  }

  finish(): RosterFile & FileReading {
    this.faults.refuseAny();
    return this.file;
  }

  private async nearestTo(named: Named): Promise<string> {
    const nearest = await this.catalog.names.nearest(named);
    return nearest.length > 0 ? `the nearest: ${listed(nearest)}` : 'import a catalog first';
  }
}

function listed(designs: IndexedDesign[]): string {
  return designs.map((design) => `${designName(design)} (${spoken(design.type)})`).join(' or ');
}

function rosterFull(kind: 'units' | 'pilots'): Refusal {
  return new Refusal('roster_full', `The file lists more than a company's ${LIMITS[kind]} ${kind}`);
}
