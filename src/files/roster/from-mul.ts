import { lastingDamage } from '../../companies/units/damage.rules';
import { designName } from '../../core/design';
import { givingWay } from '../../store/give-way';
import { conditionOf } from '../mul/condition';
import type { Entity, Ids, Mul, Person } from '../mul/mul';
import { unreadable } from '../reading/file-faults';
import { warning, warningsAbout } from '../reading/warning';
import type { Identity, ListedCrew } from './roster-file';
import type { RosterReading } from './roster-reading';
import { outOfBounds } from './roster-values.dto';

export async function readRosterMul(reading: RosterReading, mul: Mul): Promise<void> {
  if (mul.isRecord) {
    throw unreadable(1, "this is a battle's record, of both sides; send a unit list");
  }
  reading.file.isUnitList = true;
  for await (const entity of givingWay(mul.entities)) await readEntity(reading, entity);
  const seated = new Set(mul.entities.map(({ crew }) => crew?.externalId));
  for await (const person of givingWay(mul.onFoot)) {
    if (person.externalId !== null && seated.has(person.externalId)) continue;
    reading.add({ line: person.line, crew: crewOf(reading, person, false) });
  }
}

async function readEntity(reading: RosterReading, entity: Entity): Promise<void> {
  const { line, movement } = entity;
  const design = await reading.design(line, entity, { movement });
  const name = entity.unitName ?? undefined;
  const ids = identityOf(entity);
  reading.faults.add(line, ...outOfBounds({ unitName: name, unitExternalId: ids.externalId }));
  const crew = entity.crew ? crewOf(reading, entity.crew, entity.commander) : undefined;
  if (!design) return;
  const { damage, destroyedBy, caveats } = conditionOf(entity, design);
  const { warnings } = reading.file;
  if (damage.troopersLost === design.troopers) {
    reading.leaveOut(line, design);
    return;
  }
  warnings.push(...warningsAbout(designName(design), caveats, { line }));
  const unit = {
    ...ids,
    design,
    name,
    damage: lastingDamage(design, damage, destroyedBy !== null),
  };
  reading.add({ line, unit, crew });
}

/** Our export repeats our id as the `externalId` of whatever has none. */
function identityOf({ givenId, externalId, paymasterId }: Ids): Identity {
  const isOurs = externalId === paymasterId;
  return { id: paymasterId ?? undefined, externalId: isOurs ? undefined : (givenId ?? undefined) };
}

/** MegaMek may flag several commanders in one force; a company has one. */
function crewOf(reading: RosterReading, person: Person, flagged: boolean): ListedCrew | undefined {
  const { line, gunnery, piloting } = person;
  const name = person.name ?? undefined;
  const { warnings } = reading.file;
  if (person.dead) {
    warnings.push(warning('row_ignored', `${name ?? 'A crew'} is dead, and is left out`, { line }));
    return undefined;
  }
  const ids = identityOf(person);
  reading.faults.add(line, ...outOfBounds({ pilot: name, crewExternalId: ids.externalId }));
  if (gunnery === null || piloting === null) {
    reading.faults.add(line, 'a crew needs gunnery and piloting');
    return undefined;
  }
  const first = flagged ? reading.commanderLine : undefined;
  if (first !== undefined) {
    const detail = `${name ?? 'A crew'} is a commander too; the one on line ${first} is taken`;
    warnings.push(warning('commander_assumed', detail, { line }));
  }
  return { ...ids, name, gunnery, piloting, commander: flagged && first === undefined };
}
