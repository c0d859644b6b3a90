import { factionPointsView } from '../../companies/faction-points/faction-points.dto';
import { type Books, crewOf, rosterPilots, rosterUnits } from '../../core/books';
import type { Pilot } from '../../core/pilot';
import type { Unit } from '../../core/unit';
import { type CsvRow, writeCsv } from '../sheets/write-csv';
import type { RosterColumn } from './roster-columns';

type SheetRow = CsvRow<RosterColumn>;

/** Skills have two columns, as a spreadsheet would take "4/5" for a date. */
const COLUMNS: RosterColumn[] = [
  'chassis',
  'model',
  'type',
  'unit_name',
  'cost',
  'pilot',
  'gunnery',
  'piloting',
  'skill_points',
  'commander',
  'armor_damaged',
  'internal_damaged',
  'locations_lost',
  'engine_hits',
  'gyro_hits',
  'motive_hits',
  'troopers_lost',
  'wrecked',
  'games_out',
  'trade',
  'crew_status',
  'seat_floor',
  'games_waited',
  'crew_number',
  'treasury',
  'faction',
  'faction_points',
  'unit_notes',
  'crew_notes',
  'company_notes',
  'unit_external_id',
  'crew_external_id',
];

/** Everything that an import can set: units with their crews, spare crews, then the balances. */
export function sheetRows(books: Books): SheetRow[] {
  const pilots = rosterPilots(books);
  const crewCells = (pilot: Pilot | undefined): SheetRow =>
    pilot ? { ...pilotCells(books, pilot), crew_number: pilots.indexOf(pilot) + 1 } : {};
  return [
    ...rosterUnits(books).map((unit) => ({
      ...unitCells(unit),
      ...crewCells(crewOf(books, unit.id)),
    })),
    ...pilots.filter(({ unitId }) => unitId === null).map(crewCells),
    { treasury: books.company.treasury, company_notes: books.company.notes },
    ...factionPointsView(books).map(({ faction, points }) => ({ faction, faction_points: points })),
  ];
}

export function writeSheet(books: Books): string {
  return writeCsv(COLUMNS, sheetRows(books));
}

function unitCells(unit: Unit): SheetRow {
  const { chassis, model, type, name, notes, externalId, cost, damage, gamesOut } = unit;
  return {
    chassis,
    model,
    type,
    unit_name: name,
    unit_notes: notes,
    unit_external_id: externalId,
    cost,
    armor_damaged: damage.armorDamaged,
    internal_damaged: damage.internalDamaged,
    locations_lost: damage.locationsLost,
    engine_hits: damage.engineHits,
    gyro_hits: damage.gyroHits,
    motive_hits: damage.motiveHits,
    troopers_lost: damage.troopersLost,
    wrecked: damage.wrecked,
    games_out: gamesOut,
  };
}

/**
 * Writes 0 for a wait that the rules ignore; otherwise an import would assume that the crew had
 * lost a seat.
 */
function gamesWaited({ company, rules }: Books, { seatlessSince, hadSeat }: Pilot): number | null {
  if (seatlessSince === null) return null;
  return hadSeat || rules.recruiting.neverSeatedLeave ? company.gamesPlayed - seatlessSince : 0;
}

function pilotCells(books: Books, pilot: Pilot): SheetRow {
  const { name, gunnery, piloting, commander, trade, unitId } = pilot;
  return {
    pilot: name,
    crew_notes: pilot.notes,
    crew_external_id: pilot.externalId,
    gunnery,
    piloting,
    skill_points: pilot.skillPoints,
    commander,
    trade,
    crew_status: pilot.status,
    seat_floor: unitId === null ? pilot.seatFloor : null,
    games_waited: gamesWaited(books, pilot),
  };
}
