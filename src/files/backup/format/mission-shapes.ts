import { UNIT_TYPES } from '../../../core/design';
import { type Roll, ROLLERS } from '../../../core/dice';
import * as game from '../../../core/mission';
import { RATINGS } from '../../../core/pilot';
import {
  companyId,
  designId,
  LEAGUE_RECORD,
  pilotId,
  REPORTED_DAMAGE,
  unitId,
  washupId,
} from './roster-shapes';
import * as is from './shape';

const side = is.oneOf(game.SIDES);
const damage = is.objectOf(REPORTED_DAMAGE);

const forceUnit = is.objectOf<game.ForceUnit>({
  unitId,
  name: is.text,
  type: is.oneOf(UNIT_TYPES),
  tons: is.decimal,
  cost: is.whole,
  troopers: is.orNull(is.whole),
  activeProbe: is.flag,
  fullHeadEjection: is.flag,
  pilotId,
  pilotName: is.text,
  rating: is.oneOf(RATINGS),
  commander: is.flag,
});

const rescue = is.objectOf<game.Rescue>({
  pilotId,
  target: is.orNull(is.whole),
  rolls: is.listOf(is.objectOf<Roll>({ value: is.whole, rolledBy: is.oneOf(ROLLERS) })),
  result: is.oneOf(game.RESCUE_RESULTS),
});

const contract = is.objectOf<game.Contract>({
  companyId: is.orNull(companyId),
  guest: is.orNull(is.text),
  employer: is.orNull(is.text),
  pay: is.whole,
  salvageRights: is.oneOf(game.SALVAGE_RIGHTS),
  clauses: is.listOf(is.text),
  signed: is.flag,
  force: is.listOf(forceUnit),
  washupId: is.orNull(washupId),
  rescues: is.listOf(rescue),
});

const unitResult = is.objectOf<game.UnitResult>({
  unitId,
  fate: is.oneOf(game.FATES),
  crew: is.oneOf(game.CREW_FATES),
  rescueRolls: is.listOf(is.whole),
  damage,
});

const guestWreck = is.objectOf<game.GuestWreck>({
  designId,
  name: is.orNull(is.text),
  fate: is.oneOf(game.FATES),
  damage,
});

const sideResult = is.objectOf<game.SideResult>({
  outcome: is.oneOf(game.OUTCOMES),
  payPercent: is.orNull(is.decimal),
  painted: is.flag,
  units: is.listOf(unitResult),
  wrecks: is.listOf(guestWreck),
});

const report = is.objectOf<game.Report>({
  version: is.whole,
  confirmedBy: is.listOf(side),
  atClub: is.flag,
  fieldHeldBy: is.oneOf(game.FIELD_HOLDERS),
  attacker: sideResult,
  defender: sideResult,
});

export const MISSION: is.Shapes<game.Mission> = {
  ...LEAGUE_RECORD,
  seq: is.whole,
  state: is.oneOf(game.MISSION_STATES),
  type: is.oneOf(game.MISSION_TYPES),
  size: is.oneOf(game.SIZES),
  maxTons: is.orNull(is.decimal),
  playedOn: is.orNull(is.day),
  rulebookVersion: is.orNull(is.whole),
  companyIds: is.listOf(companyId),
  attacker: contract,
  defender: contract,
  report: is.orNull(report),
  dispute: is.orNull(is.objectOf({ side: is.orNull(side), reason: is.text })),
  cancellation: is.orNull(is.objectOf({ requestedBy: is.listOf(side), reason: is.text })),
  createdAt: is.time,
};
