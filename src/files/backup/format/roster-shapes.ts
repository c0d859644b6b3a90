import { type Company, COMPANY_STATUSES } from '../../../core/company';
import type { Damage, ReportedDamage } from '../../../core/damage';
import { type DesignFacts, MOTIVES, TECH_BASES, UNIT_TYPES } from '../../../core/design';
import type { Change } from '../../../core/event';
import { SIDES } from '../../../core/mission';
import { type Pilot, PILOT_STATUSES, TRADES } from '../../../core/pilot';
import { type Unit, UNIT_STATUSES } from '../../../core/unit';
import { type Note, STAGE_NAMES, type Washup } from '../../../core/washup';
import * as table from '../../../store/entities';
import type { Table } from '../../../store/table-sql';
import * as is from './shape';

export const companyId = is.ref(table.CompanyEntity);
export const designId = is.ref(table.DesignEntity);
export const leagueId = is.ref(table.LeagueEntity);
export const memberId = is.ref(table.MemberEntity);
export const missionId = is.ref(table.MissionEntity);
export const pilotId = is.ref(table.PilotEntity);
export const unitId = is.ref(table.UnitEntity);
export const washupId = is.ref(table.WashupEntity);

export const LEAGUE_RECORD = { id: is.id, leagueId };

export const COMPANY: is.Shapes<Company> = {
  ...LEAGUE_RECORD,
  seq: is.whole,
  ownerId: memberId,
  name: is.text,
  status: is.oneOf(COMPANY_STATUSES),
  treasury: is.whole,
  gamesPlayed: is.whole,
  openMissionId: is.orNull(missionId),
  openWashupId: is.orNull(washupId),
  arrivals: is.whole,
  ledgerLength: is.whole,
  ledgerHead: is.text,
  revision: is.whole,
  undoEventId: is.orNull(is.id),
  foundedAt: is.time,
  foldedAt: is.orNull(is.time),
};

export const DESIGN_FACTS: is.Shapes<DesignFacts> = {
  chassis: is.text,
  model: is.orNull(is.text),
  type: is.oneOf(UNIT_TYPES),
  motive: is.orNull(is.oneOf(MOTIVES)),
  techBase: is.oneOf(TECH_BASES),
  tons: is.decimal,
  cost: is.whole,
  troopers: is.orNull(is.whole),
  activeProbe: is.flag,
  fullHeadEjection: is.flag,
};

export const REPORTED_DAMAGE: is.Shapes<ReportedDamage> = {
  armorDamaged: is.flag,
  internalDamaged: is.flag,
  locationsLost: is.whole,
  engineHits: is.whole,
  gyroHits: is.whole,
  motiveHits: is.whole,
  troopersLost: is.whole,
};

export const UNIT: is.Shapes<Unit> = {
  ...LEAGUE_RECORD,
  ...DESIGN_FACTS,
  companyId: is.orNull(companyId),
  position: is.whole,
  status: is.oneOf(UNIT_STATUSES),
  designId,
  name: is.text,
  damage: is.objectOf<Damage>({ ...REPORTED_DAMAGE, wrecked: is.flag }),
  damageMissionId: is.orNull(missionId),
  priority: is.flag,
  gamesOut: is.whole,
  committed: is.flag,
  salvorId: is.orNull(companyId),
  lostById: is.orNull(companyId),
};

export const PILOT: is.Shapes<Pilot> = {
  ...LEAGUE_RECORD,
  companyId,
  position: is.whole,
  name: is.text,
  gunnery: is.whole,
  piloting: is.whole,
  skillPoints: is.whole,
  commander: is.flag,
  trade: is.orNull(is.oneOf(TRADES)),
  status: is.oneOf(PILOT_STATUSES),
  unitId: is.orNull(unitId),
  seatlessSince: is.orNull(is.whole),
  seatFloor: is.whole,
  captorId: is.orNull(companyId),
  captureMissionId: is.orNull(missionId),
  givenUp: is.flag,
};

const note = is.objectOf<Note>({
  stage: is.oneOf(STAGE_NAMES),
  code: is.text,
  detail: is.text,
  unitId: is.orNull(is.id),
  pilotId: is.orNull(is.id),
});

export const WASHUP: is.Shapes<Washup> = {
  ...LEAGUE_RECORD,
  missionId,
  companyId,
  side: is.oneOf(SIDES),
  game: is.whole,
  rulebookVersion: is.whole,
  stagesDone: is.whole,
  openingTreasury: is.whole,
  closingTreasury: is.orNull(is.whole),
  employerPoints: is.orNull(is.whole),
  entrySeqs: is.listOf(is.whole),
  notes: is.listOf(note),
  openedAt: is.time,
};

/** Undo copies `before` back into a row, so it is held to the shape of that row. */
function changeTo<Row extends object>(of: Table<Row>, shapes: is.Shapes<Row>): is.Shape {
  const fields = is.objectOf({ ...shapes, id: is.ref(of) }, 'some');
  return is.objectOf({ id: is.ref(of), before: is.orNull(fields), after: fields });
}

const CHANGES: Record<Change['record'], is.Shape> = {
  company: changeTo(table.CompanyEntity, COMPANY),
  unit: changeTo(table.UnitEntity, UNIT),
  pilot: changeTo(table.PilotEntity, PILOT),
  washup: changeTo(table.WashupEntity, WASHUP),
};

const namesItsRecord = is.objectOf({ record: is.oneOf(Object.keys(CHANGES)) });

export const change: is.Shape = (value, onReference) =>
  namesItsRecord(value, onReference) ?? CHANGES[(value as Change).record](value, onReference);
