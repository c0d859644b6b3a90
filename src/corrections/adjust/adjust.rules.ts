import { flooredChange } from '../../companies/faction-points/faction-points.rules';
import { factionNamed } from '../../companies/faction-points/factions.rules';
import { enlist } from '../../companies/pilots/crews.rules';
import { assertUncommitted } from '../../companies/pilots/seats.rules';
import { commission, partWith } from '../../companies/units/ownership.rules';
import { type Books, rosterUnit, withCompany } from '../../core/books';
import type { LeaguePoints } from '../../core/company';
import type { Damage } from '../../core/damage';
import { isTroops } from '../../core/design';
import { claimId, designFrom, type Lookups } from '../../core/lookups';
import type { Skills } from '../../core/pilot';
import { type Line, pointsWith, post } from '../../core/posting';
import { Refusal } from '../../core/refusal';
import { REPAIRED, type Unit, unitFrom } from '../../core/unit';
import {
  adjustPilot,
  adjustUnit,
  everServed,
  type PilotAdjustment,
  type UnitAdjustment,
} from './adjust-roster.rules';

export interface PointsAdjustment {
  faction: string;
  points: number;
}

export interface UnitGrant {
  id?: string;
  designId: string;
  name?: string;
  externalId?: string;
  damage?: Partial<Damage>;
}

export interface PilotGrant extends Partial<Skills> {
  id?: string;
  name: string;
  externalId?: string;
}

export interface Adjustment {
  reason: string;
  cbills?: number;
  leaguePoints?: number;
  factionPoints?: PointsAdjustment[];
  pilots?: PilotAdjustment[];
  units?: UnitAdjustment[];
  restoreUnits?: string[];
  removeUnits?: string[];
  grantUnits?: UnitGrant[];
  grantPilots?: PilotGrant[];
}

/**
 * Applies an organizer's adjustment. It ignores wash-up stages and tech bans, and may overdraw the
 * treasury.
 */
export function adjust(books: Books, adjustment: Adjustment, lookups: Lookups): Books {
  const { reason, cbills = 0, factionPoints = [], pilots = [], units = [] } = adjustment;
  const { restoreUnits = [], removeUnits = [], grantUnits = [], grantPilots = [] } = adjustment;
  let next = post(books, { ...lineFor(reason), amount: cbills });
  for (const each of factionPoints) next = adjustFactionPoints(next, each, reason);
  for (const each of pilots) next = adjustPilot(adjustSkillPoints(next, each, reason), each);
  for (const unitId of restoreUnits) next = restoreUnit(next, unitId, lookups);
  for (const [index, each] of units.entries()) next = adjustUnit(next, each, `/units/${index}`);
  for (const unitId of removeUnits) next = removeUnit(next, unitId);
  for (const [index, each] of grantUnits.entries()) {
    next = grantUnit(next, each, lookups, `/grantUnits/${index}`);
  }
  for (const each of grantPilots) next = grantPilot(next, each, lookups);
  return next;
}

/** `subject` is the faction or the crew whose points it changes. */
function lineFor(reason: string, subject?: string): Pick<Line, 'category' | 'explanation'> {
  const what = subject === undefined ? 'Adjustment' : `Adjustment, ${subject}`;
  return { category: 'adjustment', explanation: `${what}: ${reason}` };
}

export function adjustLeaguePoints(books: Books, change: LeaguePoints): Books {
  if (change.points === 0) return books;
  return withCompany(books, { leaguePoints: [...books.company.leaguePoints, change] });
}

function adjustFactionPoints(
  books: Books,
  { faction: given, points }: PointsAdjustment,
  reason: string,
): Books {
  const faction = factionNamed(books.rules, given).name;
  const held = pointsWith(books, faction);
  if (flooredChange(books.rules, held, points) !== points) {
    const detail = `The company has ${held} with ${faction}, and the floor is ${books.rules.factionPoints.floor}`;
    throw new Refusal('invalid_adjustment', detail);
  }
  return post(books, {
    ...lineFor(reason, faction),
    asset: 'faction_points',
    faction,
    amount: points,
  });
}

function adjustSkillPoints(
  books: Books,
  { pilotId, skillPoints: amount = 0 }: PilotAdjustment,
  reason: string,
): Books {
  const { name, skillPoints } = everServed(books, pilotId);
  if (skillPoints + amount < 0) {
    throw new Refusal(
      'insufficient_skill_points',
      `${name} has ${skillPoints} to take, not ${-amount}`,
    );
  }
  return post(books, { ...lineFor(reason, name), asset: 'skill_points', pilotId, amount });
}

function removeUnit(books: Books, unitId: string): Books {
  const unit = rosterUnit(books, unitId);
  assertUncommitted(unit);
  return partWith(books, unit, 'lost');
}

/** A unit that was lost or sold, which no roster has and no wash-up is about to salvage. */
export const GONE: readonly Unit['status'][] = ['lost', 'sold'];

const isGone = ({ status }: Unit): boolean => GONE.includes(status);

/**
 * Restores a lost or sold unit as it was, without a crew. Troops return at full strength, with a
 * new crew.
 */
function restoreUnit(books: Books, unitId: string, lookups: Lookups): Books {
  const unit = books.units.find(({ id }) => id === unitId);
  if (!unit || !isGone(unit)) {
    throw new Refusal(
      'invalid_adjustment',
      `Only a unit that was lost or sold comes back, and ${unit?.name ?? 'that'} is none`,
    );
  }
  const mended = isTroops(unit) ? REPAIRED : { priority: false };
  return commission(books, { ...unit, ...mended, lostById: null }, lookups.newId);
}

/**
 * Adds a unit. If `id` is that of a lost or sold unit of the same design, that unit returns,
 * repaired except for `damage`.
 */
function grantUnit(
  books: Books,
  { id, designId, name, externalId, damage }: UnitGrant,
  lookups: Lookups,
  pointer: string,
): Books {
  const design = designFrom(lookups.designs, designId);
  const gone = books.units.find(
    (unit) => unit.id === id && unit.designId === designId && isGone(unit),
  );
  const unit = gone
    ? { ...gone, ...REPAIRED, name: name ?? gone.name, lostById: null }
    : unitFrom(design, claimId(books, lookups, id), name);
  return adjustUnit(
    commission(books, unit, lookups.newId),
    { unitId: unit.id, damage, externalId },
    pointer,
  );
}

function grantPilot(books: Books, grant: PilotGrant, lookups: Lookups): Books {
  const { recruiting } = books.rules;
  const { name, externalId, gunnery = recruiting.gunnery, piloting = recruiting.piloting } = grant;
  return enlist(books, {
    id: claimId(books, lookups, grant.id),
    name,
    externalId,
    gunnery,
    piloting,
  });
}
