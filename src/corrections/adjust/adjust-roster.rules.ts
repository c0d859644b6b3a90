import { capture, sendHome } from '../../salvage/captives/captivity.rules';
import { addPilot, assertRoomFor } from '../../core/arrivals';
import {
  type Books,
  commanderOf,
  findRosterUnit,
  rosterPilot,
  rosterPilots,
  rosterUnit,
  rosterUnits,
  withPilot,
  withUnit,
} from '../../core/books';
import type { Damage } from '../../core/damage';
import { isTroops } from '../../core/design';
import { assertExternalIdFree } from '../../core/external-ids';
import { isOnRoster, type Pilot, type Skills } from '../../core/pilot';
import { definedIn } from '../../core/records';
import { Refusal, refuseFaults } from '../../core/refusal';
import { REPAIRED } from '../../core/unit';
import { strikeOff } from '../../companies/pilots/crews.rules';
import { assertUncommitted } from '../../companies/pilots/seats.rules';
import { completeDamage, damageFaults, lastingDamage } from '../../companies/units/damage.rules';

export const ADJUSTED_STATUSES = ['active', 'captive', 'killed', 'departed'] as const;

export interface PilotAdjustment extends Partial<Skills> {
  pilotId: string;
  externalId?: string | null;
  skillPoints?: number;
  status?: (typeof ADJUSTED_STATUSES)[number];
  captorId?: string;
}

export interface UnitAdjustment {
  unitId: string;
  damage?: Partial<Damage>;
  gamesOut?: number;
  externalId?: string | null;
}

/** Also finds a crew that has left, which an adjustment may bring back. */
export function everServed(books: Books, pilotId: string): Pilot {
  const served = books.pilots.find(({ id, status }) => id === pilotId && status !== 'undone');
  return served ?? rosterPilot(books, pilotId);
}

export function adjustPilot(books: Books, adjustment: PilotAdjustment): Books {
  const { pilotId, gunnery, piloting, externalId, status, captorId = null } = adjustment;
  assertExternalIdFree(rosterPilots(books), { id: pilotId, externalId: externalId ?? null });
  const skilled = withPilot(books, pilotId, definedIn({ gunnery, piloting, externalId }));
  const pilot = everServed(skilled, pilotId);
  if (status === undefined || (status === pilot.status && status !== 'captive')) return skilled;
  assertUncommitted(findRosterUnit(books, pilot.unitId));
  if (pilot.trade === 'troops') {
    const detail = `${pilot.name} goes where its troops go; grant or remove the unit instead`;
    throw new Refusal('invalid_adjustment', detail);
  }
  if (status === 'killed' || status === 'departed') return strikeOff(skilled, pilotId, status);
  const home = bringHome(skilled, pilot);
  if (status === 'active') return home;
  // With the same captor it is the same captivity, and a ransom still belongs to that game.
  const captureMissionId = pilot.captorId === captorId ? pilot.captureMissionId : null;
  return capture(home, pilotId, { captorId, captureMissionId });
}

function bringHome(books: Books, pilot: Pilot): Books {
  if (pilot.status === 'captive') return sendHome(books, pilot.id);
  if (isOnRoster(pilot)) return withPilot(books, pilot.id, { status: 'active' });
  assertRoomFor(books, 'pilots');
  return addPilot(books, { ...pilot, commander: pilot.commander && !commanderOf(books) });
}

export function adjustUnit(
  books: Books,
  { unitId, damage, gamesOut, externalId }: UnitAdjustment,
  pointer: string,
): Books {
  const unit = rosterUnit(books, unitId);
  assertUncommitted(unit);
  assertExternalIdFree(rosterUnits(books), { id: unitId, externalId: externalId ?? null });
  const waiting = withUnit(books, unitId, definedIn({ gamesOut, externalId }));
  if (!damage) return waiting;
  const { wrecked = false, ...rest } = damage;
  const reported = completeDamage(rest);
  const destroyed = isTroops(unit) && (wrecked || reported.troopersLost === unit.troopers);
  refuseFaults('invalid_adjustment', [
    ...damageFaults(unit, reported, `${pointer}/damage`),
    ...(destroyed ? [{ pointer, detail: `To destroy ${unit.name}, remove the unit` }] : []),
  ]);
  return withUnit(waiting, unitId, { ...REPAIRED, damage: lastingDamage(unit, reported, wrecked) });
}
