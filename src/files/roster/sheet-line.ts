import { designName } from '../../core/design';
import type { Skills, Trade } from '../../core/pilot';
import { kindOf, motiveNamed, unitTypeNamed, vocabulary } from '../reading/vocabulary';
import { warning, warningsAbout } from '../reading/warning';
import type { RowReader } from '../sheets/row-reader';
import type { RosterColumn } from './roster-columns';
import type { ListedCrew, ListedUnit } from './roster-file';
import type { RosterReading } from './roster-reading';
import { outOfBounds } from './roster-values.dto';
import { damageIn } from './sheet-damage';

type Cells = RowReader<RosterColumn>;

const statusNamed = vocabulary({ active: 'ok', stranded: '', captive: 'captured, prisoner, pow' });

function tradeNamed(word: string): Trade | undefined {
  const type = unitTypeNamed(word);
  if (type === 'vehicle') return motiveNamed(word);
  return type === 'infantry' || type === 'battle_armor' ? undefined : type;
}

/**
 * Returns undefined if the row has no unit, and null for troops that are skipped along with their
 * crew.
 */
export async function listedUnit(
  reading: RosterReading,
  line: number,
  cells: Cells,
  fromMekHq: boolean,
): Promise<ListedUnit | null | undefined> {
  const [written, model = null] = [cells.stated('chassis'), cells.name('model')];
  if (written === undefined) {
    if (cells.stated('model') ?? cells.stated('unit_name')) {
      cells.faults.push('chassis is required');
    }
    return undefined;
  }
  // MekHQ puts a unit's own name after its design's.
  const [, chassis = written, ownName] = (fromMekHq ? /^(.+?) - (.+)$/.exec(written) : null) ?? [];
  const unitName = cells.text('unit_name') ?? ownName;
  const type = unitTypeNamed(kindOf(cells.stated('type'), cells.stated('subtype')) ?? '');
  const design = await reading.design(line, { chassis, model }, { type });
  const [cost, gamesOut] = [cells.price('cost'), cells.whole('games_out')];
  const notes = notesIn(cells, 'unit_notes');
  const externalId = cells.text('unit_external_id');
  cells.faults.push(
    ...outOfBounds({ unitName, unitNotes: notes, unitExternalId: externalId, cost, gamesOut }),
  );
  const { damage, caveats } = damageIn(cells, design);
  if (!design) return undefined;
  reading.file.warnings.push(...warningsAbout(designName(design), caveats, { line }));
  if (damage) return { design, name: unitName, notes, externalId, cost, gamesOut, damage };
  reading.leaveOut(line, design);
  return null;
}

export function listedCrew(
  reading: RosterReading,
  line: number,
  cells: Cells,
): ListedCrew | undefined {
  const faultsBefore = cells.faults.length;
  const { gunnery, piloting } = skillsIn(cells);
  const unskilled = gunnery === undefined && piloting === undefined;
  const name = unskilled ? cells.stated('pilot') : cells.text('pilot');
  const unreadSkills = cells.faults.length > faultsBefore;
  const [skillPoints, commander = false] = [cells.whole('skill_points'), cells.flag('commander')];
  if (unskilled && name === undefined && !skillPoints && !commander) return undefined;
  const [seatFloor, gamesWaited] = [cells.whole('seat_floor'), cells.whole('games_waited')];
  const numbers = { skillPoints, seatFloor, gamesWaited };
  const seated = cells.stated('chassis') !== undefined;
  const notes = notesIn(cells, 'crew_notes');
  const externalId = cells.text('crew_external_id');
  cells.faults.push(
    ...outOfBounds({
      pilot: name,
      crewNotes: notes,
      crewExternalId: externalId,
      gunnery,
      piloting,
      ...numbers,
    }),
  );
  const first = commander ? reading.commanderLine : undefined;
  if (first !== undefined) cells.faults.push(`line ${first} has the commander already`);
  if (gunnery === undefined || piloting === undefined) {
    if (!unreadSkills) {
      cells.faults.push('a crew needs gunnery and piloting, or skills such as 4/5');
    }
    return undefined;
  }
  const status = cells.word('crew_status', statusNamed, 'active, stranded or captive') ?? 'active';
  if (status !== 'active') {
    const detail = `${name ?? 'A crew'} is ${status} in the file, and comes in as active`;
    reading.file.warnings.push(warning('crew_freed', detail, { line }));
  }
  const trade = seated
    ? undefined
    : cells.word('trade', tradeNamed, 'a trade for a crew with no unit');
  const number = cells.whole('crew_number');
  return { name, notes, externalId, gunnery, piloting, commander, trade, number, ...numbers };
}

/** With no column, the notes stay as they are. */
function notesIn(cells: Cells, column: 'unit_notes' | 'crew_notes'): string | undefined {
  return cells.has(column) ? (cells.text(column) ?? '') : undefined;
}

function skillsIn(cells: Cells): Partial<Skills> {
  const apart = { gunnery: cells.whole('gunnery'), piloting: cells.whole('piloting') };
  const column = cells.stated('skills') === undefined ? 'piloting_then_gunnery' : 'skills';
  const text = cells.stated(column);
  if (text === undefined) return apart;
  const [, first, second] = /^['(]?(\d)\s*[/\\-]\s*(\d)\)?$/.exec(text) ?? [];
  if (first === undefined) {
    const isDate = /^\d{1,4}([-/.])\w{1,3}\1\d{1,4}$|^\d{1,2}[-. ]+[a-z]{3}$/i.test(text);
    const cause = isDate ? 'is a date that a spreadsheet made of the skills' : 'is not a pair';
    cells.fault(column, `${cause}; write 4/5 as text, or use the columns gunnery and piloting`);
    return apart;
  }
  const [shooting, driving] = column === 'skills' ? [first, second] : [second, first];
  const pair = { gunnery: Number(shooting), piloting: Number(driving) };
  const { gunnery = pair.gunnery, piloting = pair.piloting } = apart;
  if (gunnery !== pair.gunnery || piloting !== pair.piloting) {
    cells.fault(column, 'does not agree with the columns gunnery and piloting');
  }
  return pair;
}
