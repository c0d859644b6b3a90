import { strikeOff } from '../../companies/pilots/crews.rules';
import { unseat } from '../../companies/pilots/seats.rules';
import { addPilot } from '../../core/arrivals';
import { type Books, byId, rosterPilots, withPilot } from '../../core/books';
import { type Dice, rollD6 } from '../../core/dice';
import { LIMITS } from '../../core/limits';
import { NOT_HELD, type Persuasion, type Pilot } from '../../core/pilot';
import { post } from '../../core/posting';
import { Refusal } from '../../core/refusal';

/** The books on both sides of a captivity. A guest captor has none. */
export interface Captivity {
  owner: Books;
  captor: Books | null;
}

export function capture(
  books: Books,
  pilotId: string,
  by: Pick<Pilot, 'captorId' | 'captureMissionId'>,
): Books {
  return withPilot(unseat(books, pilotId), pilotId, { status: 'captive', ...by });
}

export function assertCaptive(pilot: Pilot): void {
  if (pilot.status !== 'captive') {
    throw new Refusal('not_captive', `${pilot.name} is ${pilot.status}, not a captive`);
  }
}

export function assertWanted(pilot: Pilot): void {
  assertCaptive(pilot);
  if (pilot.givenUp) throw new Refusal('given_up', `${pilot.name} has been given up`);
}

/**
 * Returns a captive to its company, without a seat. If that company is no longer active, the crew
 * departs.
 */
export function sendHome(owner: Books, pilotId: string): Books {
  if (owner.company.status !== 'active') return strikeOff(owner, pilotId, 'departed');
  return withPilot(unseat(owner, pilotId), pilotId, { status: 'active', ...NOT_HELD });
}

/** A commander never defects, so one who is given up is gone at once. */
export function giveUp(owner: Books, pilotId: string): Books {
  const pilot = byId(owner.pilots, pilotId);
  assertWanted(pilot);
  if (pilot.commander) return strikeOff(owner, pilotId, 'departed');
  return withPilot(owner, pilotId, { givenUp: true });
}

/** Reuses the die already rolled for this capture, so that a correction gives no reroll. */
export function persuasionDie(pilot: Pilot, dice: Dice, atTable?: number): Persuasion {
  const { persuasion, captureMissionId: missionId } = pilot;
  if (atTable === undefined && persuasion?.missionId === missionId) return persuasion;
  return { missionId, ...rollD6(dice, atTable) };
}

/**
 * The captor's single attempt to recruit a captive. Whatever the roll, the crew leaves its old
 * company.
 */
export function persuade(
  { owner, captor }: Captivity,
  pilotId: string,
  roll: number,
): Captivity & { joined: boolean } {
  const pilot = byId(owner.pilots, pilotId);
  assertCaptive(pilot);
  if (!pilot.givenUp) {
    throw new Refusal('not_given_up', `${owner.company.name} has not given ${pilot.name} up`);
  }
  const joined = roll >= (captor ?? owner).rules.rescue.persuadeTarget;
  if (joined && captor) return { ...defect(owner, captor, pilot), joined };
  return { owner: strikeOff(owner, pilotId, 'departed'), captor, joined };
}

/** Moves the crew to the captor, and its skill points from one company's ledger to the other's. */
function defect(owner: Books, captor: Books, pilot: Pilot): Captivity {
  const line = {
    asset: 'skill_points',
    category: 'defection',
    explanation: `Defection, ${pilot.name}: from ${owner.company.name} to ${captor.company.name}`,
    pilotId: pilot.id,
  } as const;
  const left = post(owner, {
    ...line,
    amount: -pilot.skillPoints,
    counterpartyId: captor.company.id,
  });
  const name = distinctName(captor, pilot.name);
  const joined = addPilot(captor, { ...pilot, name, skillPoints: 0, ...NOT_HELD });
  return {
    owner: { ...left, pilots: left.pilots.filter(({ id }) => id !== pilot.id) },
    captor: post(joined, { ...line, amount: pilot.skillPoints, counterpartyId: owner.company.id }),
  };
}

/** Most companies have a "Crew 3", so one that joins another becomes "Crew 3 (2)". */
function distinctName(books: Books, wanted: string, nth = 1): string {
  const mark = nth === 1 ? '' : ` (${nth})`;
  const name =
    Array.from(wanted)
      .slice(0, LIMITS.nameLength - mark.length)
      .join('') + mark;
  const isTaken = rosterPilots(books).some(
    (crew) => crew.name.toLowerCase() === name.toLowerCase(),
  );
  return isTaken ? distinctName(books, wanted, nth + 1) : name;
}
