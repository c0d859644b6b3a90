import { isTroops, type TechBase } from '../../core/design';
import { quoted } from '../reading/file-faults';
import { kindOf, motiveNamed, techBaseNamed, unitTypeNamed } from '../reading/vocabulary';
import type { DecimalMark } from '../sheets/numbers';
import type { RowReader } from '../sheets/row-reader';
import { type CatalogColumn, factionsIn } from './catalog-columns';
import { type CatalogRow, PROBE_NAMES, type Skipped, squadIn } from './listing';

const NAMELESS = 'chassis is required';

export interface Source {
  mark: DecimalMark | undefined;
  /** True if the source cannot express mixed tech, so its tech base may be incomplete. */
  hidesMixed: boolean;
  fromMegaMek: boolean;
}

/** Reads one row of any column-based catalog. */
export function catalogRow(
  line: number,
  cells: RowReader<CatalogColumn>,
  source: Source,
): CatalogRow {
  const [chassis, model = null] = [cells.name('chassis'), cells.name('model')];
  if (chassis === undefined) return { line, cause: NAMELESS, reason: NAMELESS };
  const subtype = cells.stated('subtype');
  const kind = kindOf(cells.stated('type'), subtype);
  const [drive, tech] = [cells.stated('motive'), cells.stated('tech_base')];
  const type = unitTypeNamed(kind ?? '');
  if (kind !== undefined && !type) return foreign(line, kind, 'type of unit');
  const motive = drive
    ? motiveNamed(drive)
    : (motiveNamed(kind ?? '') ?? motiveNamed(subtype ?? ''));
  if (type === 'vehicle' && drive && !motive) return foreign(line, drive, 'motive type');
  const base = tech === undefined ? clanOrNot(cells.flag('clan')) : techBaseNamed(tech);
  if (tech !== undefined && !base) return foreign(line, tech, 'tech base');

  const [equipment, mixed] = [cells.text('equipment'), cells.flag('mixed')];
  const structure = type && isTroops({ type }) ? known(cells.whole('structure')) : undefined;
  const troopers = known(cells.whole('troopers')) ?? squadIn({ chassis, model }) ?? structure;
  const facts = {
    chassis,
    model,
    type,
    motive,
    tons: known(cells.decimal('tons', source.mark)),
    cost: known(cells.price('cost')),
    techBase: mixed ? 'mixed' : base,
    // Some sources give a vehicle's crew size here, which is not a trooper count.
    troopers: type && !isTroops({ type }) ? undefined : troopers,
    activeProbe:
      cells.flag('active_probe') ?? (equipment ? PROBE_NAMES.test(equipment) : undefined),
    fullHeadEjection: cells.flag('full_head_ejection'),
    factions: factionsIn(cells.text('factions')),
    battleValue: known(battleValueIn(cells)),
    banned: cells.flag('banned'),
    year: yearIn(cells.text('year')),
    mulId: mulIdIn(cells.text('mul_id')),
  };
  const mayBeMixed = mixed === undefined && (tech === undefined || source.hidesMixed);
  return { line, facts, mayBeMixed, fromMegaMek: source.fromMegaMek };
}

function clanOrNot(clan: boolean | undefined): TechBase | undefined {
  if (clan === undefined) return undefined;
  return clan ? 'clan' : 'inner_sphere';
}

/**
 * MekBay writes "1950 (1897)": the unit's current value, then its design's. The design's is wanted.
 */
function battleValueIn(cells: RowReader<CatalogColumn>): number | undefined {
  const [, pristine] = /^\d+ ?\((\d{1,9})\)$/.exec(cells.text('battle_value') ?? '') ?? [];
  return pristine === undefined ? cells.whole('battle_value') : Number(pristine);
}

function foreign(line: number, word: string, what: string): Skipped {
  const reason = `${quoted(word)} is not a ${what} that the campaign has`;
  return { line, cause: `the campaign has no such ${what}`, reason };
}

/** Lists write "Unknown", or an era, where they have no year. */
function yearIn(text: string | undefined): number | undefined {
  const year = /^(\d)[.,\s']?(\d{3})(?:[.,]0+)?$/.exec(text ?? '');
  return year ? Number(year.slice(1).join('')) : undefined;
}

/** Lists write -1 or 0 for a unit that the Master Unit List lacks. */
function mulIdIn(text: string | undefined): number | undefined {
  return /^[1-9]\d{0,8}(?:[.,]0)?$/.test(text ?? '') ? parseInt(text ?? '') : undefined;
}

/** Lists write 0 for a figure that they do not know. */
function known(figure: number | undefined): number | undefined {
  return figure === 0 ? undefined : figure;
}
