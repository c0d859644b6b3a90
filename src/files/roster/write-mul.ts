import { create } from 'xmlbuilder2';
import { type Books, crewOf, rosterUnits } from '../../core/books';
import { type Design, designName } from '../../core/design';
import type { Tagged } from '../../core/external-ids';
import type { Unit } from '../../core/unit';
import { bare } from '../../core/words';
import type { Named } from '../../leagues/designs/names.rules';
import { movementOf } from '../mul/movement';

/** The MegaMek whose format this is. MegaMek refuses a list from a version later than its own. */
const VERSION = '0.50.0';

/**
 * XML cannot hold most control characters, and reads a raw tab or line end in an attribute as a
 * space. The builder leaves whatever looks like an entity alone, so `&` is escaped here too.
 */
function attribute(text: string): string {
  return text
    .replace(/[^\t\n\r\u0020-\ufffd\u{10000}-\u{10ffff}]/gu, '\ufffd')
    .replaceAll('&', '&amp;')
    .replace(/[\t\n\r]/g, (space) => `&#${space.charCodeAt(0)};`);
}

/** A unit keeps the name that it was bought under, but its design may since have got MegaMek's spelling. */
function spellingOf(unit: Unit, designs: readonly Design[]): Named {
  const design = designs.find(({ id }) => id === unit.designId);
  return design && bare(designName(design)) === bare(designName(unit)) ? design : unit;
}

/** MegaMek carries `externalId` through a battle, and drops ours. So it holds our id unless a tool has given one. */
function idsOf({ id, externalId }: Tagged): Record<string, string> {
  return { externalId: attribute(externalId ?? id), paymasterId: id };
}

/** The roster's units, factory-fresh, with their crews. */
export function writeMul(books: Books, designs: readonly Design[]): string {
  const list = create({ version: '1.0', encoding: 'UTF-8' }).ele('unit', { version: VERSION });
  for (const unit of rosterUnits(books)) {
    const crew = crewOf(books, unit.id);
    const { chassis, model } = spellingOf(unit, designs);
    const entity = list.ele('entity', {
      chassis: attribute(chassis),
      model: attribute(model ?? ''),
      type: movementOf(unit),
      commander: String(crew?.commander ?? false),
      ...idsOf(unit),
      ...(unit.name !== designName(unit) && { unitName: attribute(unit.name) }),
    });
    if (!crew) continue;
    const { name, gunnery, piloting } = crew;
    entity.ele('pilot', { name: attribute(name), gunnery, piloting, ...idsOf(crew) });
  }
  return `${list.end({ prettyPrint: true })}\n`;
}
