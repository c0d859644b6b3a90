import { type Design, designName } from '../../core/design';
import { counted } from '../../core/words';
import { MOST_ALIKE, type NameIndex } from '../../leagues/designs/name-index';
import { areSpellings } from '../../leagues/designs/names.rules';
import { givingWay } from '../../store/give-way';
import { quoted, quotedList } from '../reading/file-faults';
import { type FileWarning, warning } from '../reading/warning';
import type { IndexedDesign } from './catalog-index';

const HEAVIEST_FIGHTER = 100;
const MOST_TWINS = 1000;

export const TOO_HEAVY = `it is a ship, as no fighter is over ${HEAVIEST_FIGHTER} tons`;

export function isShip({ type, tons = 0 }: Partial<Design>): boolean {
  return type === 'aerospace' && tons > HEAVIEST_FIGHTER;
}

/** What an organizer should look at in the catalog after an import. */
export async function catalogWarnings(
  designs: NameIndex<IndexedDesign>,
  mayBeMixed: number,
): Promise<FileWarning[]> {
  const ships: string[] = [];
  const twins: FileWarning[] = [];
  for await (const namesakes of givingWay(designs.groups())) {
    ships.push(...namesakes.filter(isShip).map(designName));
    if (twins.length < MOST_TWINS) twins.push(...twinsAmong(namesakes.slice(0, MOST_ALIKE)));
  }
  const mixed =
    `This file marks nothing as mixed tech, so any of its ${counted(mayBeMixed, 'new design')} may be mixed; ` +
    "MekBay's units.json says which";
  const heavy = `The catalog has these as fighters, though each is over ${HEAVIEST_FIGHTER} tons: ${quotedList(ships)}`;
  return [
    ...(mayBeMixed > 0 ? [warning('may_be_mixed', mixed)] : []),
    ...(ships.length > 0 ? [warning('not_a_fighter', heavy)] : []),
    ...twins,
  ];
}

function twinsAmong(namesakes: IndexedDesign[]): FileWarning[] {
  return namesakes.flatMap((design, place) => {
    const twin = namesakes
      .slice(0, place)
      .find((each) => each.type === design.type && areSpellings(each, design));
    if (!twin) return [];
    const names = [twin, design].map((each) => quoted(designName(each))).join(' and ');
    return warning('twin_designs', `${names} are one design spelt two ways; both are kept`);
  });
}
