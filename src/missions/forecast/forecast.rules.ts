import type { Books } from '../../core/books';
import type { Design } from '../../core/design';
import type { Movement } from '../../core/entry';
import { scratchLookups } from '../../core/lookups';
import { contractOf, type Fate, type Mission, type Rescue, type Side } from '../../core/mission';
import type { Rulebook } from '../../core/rulebook';
import { type Note, STAGE_NAMES } from '../../core/washup';
import { type Consequence, consequencesOf, whyLost } from '../../salvage/consequences.rules';
import { gameOf } from '../../washup/stages/stage';
import { runStages } from '../../washup/washup.rules';
import { type Names, namesOfCompanies, partyNameIn } from '../news.rules';
import { applyReport, booksForWashup } from '../reports/confirmation.rules';

export const UNIT_STAKES = ['salvaged', 'lost'] as const;
export const CREW_STAKES = ['killed', 'recovered', 'at_risk'] as const;

export type ForecastLine = Pick<
  Movement,
  'stage' | 'asset' | 'category' | 'amount' | 'explanation' | 'unitId' | 'pilotId' | 'faction'
>;

export interface UnitAtStake {
  unitId: string;
  name: string;
  fate: Fate;
  result: (typeof UNIT_STAKES)[number];
  claimedBy: string | null;
  detail: string;
}

export interface CrewAtStake {
  pilotId: string;
  name: string;
  result: (typeof CREW_STAKES)[number];
  target: number | null;
  detail: string;
}

export interface CompanyForecast {
  companyId: string;
  companyName: string;
  side: Side;
  openingTreasury: number;
  net: number;
  treasury: number;
  lines: ForecastLine[];
  notes: Note[];
  units: UnitAtStake[];
  crews: CrewAtStake[];
}

/**
 * Confirms the latest report in memory, and runs each company's default wash-up twice: once with
 * every rescue roll succeeding, and once with all failing. Whatever both runs share does not depend
 * on the dice.
 */
export function forecastOf(
  rules: Rulebook,
  reported: Mission,
  parties: readonly Books[],
  designs: readonly Design[],
): CompanyForecast[] {
  const names = namesOfCompanies(parties.map(({ company }) => company));
  const lookups = scratchLookups(designs);
  const confirmed = applyReport(reported, parties, {
    ...lookups,
    rules,
    dice: () => 1,
    seasonId: '',
    now: reported.createdAt,
  });
  const consequences = consequencesOf(rules, confirmed.mission);
  const stored = new Set(parties.flatMap(({ units }) => units.map(({ id }) => id)));
  // A guest's wreck has no id until the report is confirmed.
  const shown = <Item extends Pick<Note, 'unitId'>>(item: Item): Item =>
    stored.has(item.unitId ?? '') ? item : { ...item, unitId: null };

  return confirmed.parties.map((home) => {
    const { id, name, treasury: openingTreasury } = home.company;
    const books = { ...booksForWashup(confirmed.parties, id), rules };
    const settle = (result: Rescue['result']): Books => {
      const game = gameOf(withEveryRoll(confirmed.mission, result), id);
      return runStages(books, STAGE_NAMES, { ...game, foldedIds: [], lookups }, {});
    };
    const [lucky, unlucky] = [settle('rescued'), settle('captured')];
    const { treasury } = lucky.company;
    const own = consequences.filter(({ owner }) => owner.companyId === id);
    return {
      companyId: id,
      companyName: name,
      side: contractOf(reported, id).side,
      openingTreasury,
      net: treasury - openingTreasury,
      treasury,
      lines: inBoth(lucky.movements.map(lineOf), unlucky.movements.map(lineOf)).map(shown),
      notes: inBoth(lucky.washup?.notes ?? [], unlucky.washup?.notes ?? []).map(shown),
      units: own.flatMap((each) => unitAtStake(each, names)),
      crews: own.flatMap((each) => crewAtStake(each, names)),
    };
  });
}

function withEveryRoll(mission: Mission, result: Rescue['result']): Mission {
  const contracts = mission.contracts.map((contract) => ({
    ...contract,
    rescues: contract.rescues.map((each) =>
      each.target === null ? each : { ...each, rolls: [], result },
    ),
  }));
  return { ...mission, contracts };
}

function inBoth<Item>(some: readonly Item[], others: readonly Item[]): Item[] {
  const known = new Set(others.map((item) => JSON.stringify(item)));
  return some.filter((item) => known.has(JSON.stringify(item)));
}

function lineOf(movement: Movement): ForecastLine {
  const { stage, asset, category, amount, explanation, unitId, pilotId, faction } = movement;
  return { stage, asset, category, amount, explanation, unitId, pilotId, faction };
}

function unitAtStake(loss: Consequence, names: Names): UnitAtStake[] {
  const { unit, unitFate, claimant } = loss;
  if (unitFate === 'kept') return [];
  const known = { unitId: unit.unitId, name: unit.name, fate: loss.result.fate };
  if (unitFate === 'lost') {
    const detail = `${unit.name} is lost: ${whyLost(loss)}`;
    return [{ ...known, result: 'lost', claimedBy: null, detail }];
  }
  const detail = `${unit.name} is salvaged by ${partyNameIn(claimant, names)}, under rights of ${claimant.salvageRights}%`;
  return [{ ...known, result: 'salvaged', claimedBy: claimant.companyId, detail }];
}

function crewAtStake({ unit, result, rescue, claimant }: Consequence, names: Names): CrewAtStake[] {
  const { pilotId, pilotName: name } = unit;
  const stake = (ending: CrewAtStake['result'], words: string): CrewAtStake[] => [
    { pilotId, name, result: ending, target: rescue?.target ?? null, detail: `${name} ${words}` },
  ];
  if (result.crew === 'killed') return stake('killed', 'is killed');
  if (!rescue) return [];
  if (rescue.target === null) return stake('recovered', 'is recovered from the field');
  const captor = partyNameIn(claimant, names);
  return stake(
    'at_risk',
    `needs ${rescue.target} or more to be rescued, or is captured by ${captor}`,
  );
}
