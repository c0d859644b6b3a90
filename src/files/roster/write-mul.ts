import { create } from 'xmlbuilder2';
import { type Books, crewOf, rosterUnits } from '../../core/books';
import { designName } from '../../core/design';
import { movementOf } from '../mul/movement';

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

/** The roster's units, factory-fresh, with their crews. Our ids come back in the battle's record. */
export function writeMul(books: Books): string {
  const list = create({ version: '1.0', encoding: 'UTF-8' }).ele('unit');
  for (const unit of rosterUnits(books)) {
    const crew = crewOf(books, unit.id);
    const entity = list.ele('entity', {
      chassis: attribute(unit.chassis),
      model: attribute(unit.model ?? ''),
      type: movementOf(unit),
      commander: String(crew?.commander ?? false),
      externalId: unit.id,
      ...(unit.name !== designName(unit) && { unitName: attribute(unit.name) }),
    });
    if (!crew) continue;
    const { name, gunnery, piloting, id: externalId } = crew;
    entity.ele('pilot', { name: attribute(name), gunnery, piloting, externalId });
  }
  return `${list.end({ prettyPrint: true })}\n`;
}
