import { randomUUID } from 'node:crypto';
import { found } from '../../src/companies/founding.rules';
import type { Design } from '../../src/core/design';
import { BASIC_RULEBOOK as rules } from '../../src/core/rulebook';
import { namesIn } from '../../src/files/catalog/catalog-index';
import { draftReport } from '../../src/files/draft/draft';
import { ownIdsIn } from '../../src/files/draft/matching';
import { readMul } from '../../src/files/mul/read-mul';
import { textOf } from '../../src/files/reading/text';
import { readRoster } from '../../src/files/roster/read-roster';
import { replaceRoster } from '../../src/files/roster/replace-roster.rules';
import { NameIndex } from '../../src/leagues/designs/name-index';
import { type DesignName, DESIGNS } from '../support/designs';
import { uploadOf } from './support';

const designOf = (name: string) =>
  ({ id: name, model: null, motive: null, troopers: null, ...(DESIGNS as any)[name] }) as Design;

export const CATALOG = Object.keys(DESIGNS).map(designOf);

/** A new company's books after a roster import, with no server. */
export async function importRoster(bytes: string | Buffer, catalog = CATALOG) {
  const load = async (ids: string[]) => catalog.filter(({ id }) => ids.includes(id));
  const file = await readRoster(uploadOf(bytes), { names: await namesIn([catalog]), load }, rules);
  const charter = {
    id: 'company',
    leagueId: 'league',
    seq: 1,
    ownerId: '',
    name: 'A',
    foundedAt: '',
  };
  const books = found(charter, { rules, rulebookVersion: 1 }, [], randomUUID);
  return { ...file, books: replaceRoster(books, file, randomUUID) };
}

export const mulOf = async (file: string | Buffer) => readMul(await textOf(uploadOf(file)));

/** A game whose units have the ids `attacker-0`, `defender-0` and so on, and crews named alike. */
export function gameOf(attacker: DesignName[], defender: DesignName[]) {
  const forceOf = (side: string, names: DesignName[]): any[] =>
    names.map((name, index) => {
      const unitId = `${side}-${index}`;
      const crew = { pilotId: `crew-${unitId}`, pilotName: `Crew of ${unitId}` };
      return { ...designOf(name), name, unitId, side, ...crew };
    });
  const mission: any = {
    type: 'escort',
    contracts: Object.entries({ attacker, defender }).map(([side, names]) => ({
      side,
      guest: null,
      force: forceOf(side, names),
    })),
  };
  const fielded = mission.contracts.flatMap(({ force }: any) => force);
  const game = {
    mission,
    rules,
    fielded,
    catalog: new NameIndex<Design>(),
  };
  const units = fielded.map((unit: any) => ({ ...unit, id: unit.unitId, externalId: null }));
  const draft = async (file: string | Buffer) => {
    const mul = await mulOf(file);
    return draftReport(mul, { ...game, ownIds: ownIdsIn(mul.entities, units) });
  };
  return { draft };
}
