import { unreadable } from '../reading/file-faults';
import type { Header } from '../sheets/header';

const HANGAR_KEYS = /^(?:assignedto|value|class|weight|techcrew|crewstate|quality|maintenance)$/;
const PERSONNEL_KEYS =
  /^(?:rank|givenname|surname|bloodname|skilllevel|personnelrole|unitassignment|aero|spacecraft)$/;

export const SEND_A_MUL =
  'for units with their crews, save them from MekHQ as a .mul file, and send that';

const count = (keys: readonly string[], wanted: RegExp): number =>
  keys.filter((key) => wanted.test(key)).length;

/** Tells a league's own sheet from MekHQ's: it may share headings, but it also has crew skills. */
export function hasSkills({ places }: Header<string>): boolean {
  return ['skills', 'piloting_then_gunnery', 'gunnery'].some((column) => places.has(column));
}

/** MekHQ's table of units, where `Crew` is a head count such as 1/1. */
export function isHangar(header: Header<string>): boolean {
  const { keys, places } = header;
  const fits = keys[places.get('chassis') ?? -1] === 'name' && keys.includes('crew');
  return fits && count(keys, HANGAR_KEYS) >= 2 && !hasSkills(header);
}

export function refusePersonnel(header: Header<string>): void {
  if (count(header.keys, PERSONNEL_KEYS) < 2 || hasSkills(header)) return;
  throw unreadable(
    header.line,
    `this is MekHQ's personnel table, which is not read; ${SEND_A_MUL}`,
  );
}
