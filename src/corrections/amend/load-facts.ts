import { randomUUID } from 'node:crypto';
import type { Books } from '../../core/books';
import type { LeagueEvent } from '../../core/event';
import { type Mission, reportOf } from '../../core/mission';
import { distinct, without } from '../../core/records';
import type { Rulebook } from '../../core/rulebook';
import type { Unit } from '../../core/unit';
import { wreckDesignIds } from '../../missions/reports/report.rules';
import { guestWrecksOf } from '../../salvage/consequences.rules';
import { Command } from '../../store/command';
import { DesignEntity, PilotEntity, UnitEntity, WashupEntity } from '../../store/entities';
import { entriesBearingOn, historyFrom, rulingsOn } from '../standing.queries';
import { changesScore, type ScoredGame } from './amend-faction-points.rules';
import { scoredGames, settledDealsNaming } from './amend.queries';
import type { Facts } from './amendment.rules';
import { type GuestWrecks, matchWrecks } from './cases.rules';

export interface Loaded {
  facts: Omit<Facts, 'leave'>;
  /** The game's companies, then any other that has one of its units or crews. */
  parties: Books[];
  wrecks: GuestWrecks;
  games: ScoredGame[];
}

/** Reads all that has been built on a game. */
export async function loadFacts(
  command: Command,
  before: Mission,
  after: Mission,
): Promise<Loaded> {
  const rulings = await rulingsOn(command, before.id);
  const { wrecks, unmade } = await guestWrecks(command, rulings, before, after);
  const force = before.contracts.flatMap((contract) => contract.force);
  const unitIds = distinct([
    ...force.map(({ unitId }) => unitId),
    ...[...wrecks.was, ...wrecks.due].map(({ id }) => id),
  ]);
  const stored = await command.findByIds(UnitEntity, unitIds);
  const units = [...stored, ...without(unmade, stored)];
  const pilots = await command.findByIds(
    PilotEntity,
    force.map(({ pilotId }) => pilotId),
  );
  const subjectIds = [...units, ...pilots].map(({ id }) => id);

  const deals = await settledDealsNaming(command, subjectIds);
  const companyIds = distinct([
    ...before.companyIds,
    ...[...units, ...pilots].map(({ companyId }) => companyId),
  ]);
  const entries = await entriesBearingOn(command, before.id, { companyIds, subjectIds });
  const games = await scoredGames(
    command,
    before.companyIds.filter((id) => changesScore(before, after, id)),
  );
  const versions = distinct(
    [before, ...entries, ...games.map(({ washup }) => washup)].map((each) => each.rulebookVersion),
  );
  const rulebooks = new Map<number, Rulebook>();
  for (const version of versions) rulebooks.set(version, await command.rules(version));

  const facts = {
    before,
    after,
    rulebooks,
    units,
    pilots,
    entries,
    deals,
    washups: await command.findByIds(
      WashupEntity,
      distinct(before.contracts.map(({ washupId }) => washupId)),
    ),
    history: await historyFrom(command, rulings[0]?.seq ?? 0, subjectIds),
  };
  return { facts, parties: await command.booksOfAll(companyIds), wrecks, games };
}

/** `unmade` is each wreck as a unit that nobody has, for those that no report has made yet. */
async function guestWrecks(
  command: Command,
  rulings: LeagueEvent[],
  before: Mission,
  after: Mission,
): Promise<{ wrecks: GuestWrecks; unmade: Unit[] }> {
  const rules = await command.rules(before.rulebookVersion);
  const designs = await command.findByIds(
    DesignEntity,
    [before, after].flatMap((each) => wreckDesignIds(reportOf(each))),
  );
  const made = rulings
    .flatMap(({ effects }) => effects)
    .filter(({ record, before: was }) => record === 'unit' && was === null)
    .map(({ after: unit }) => unit as unknown as Unit);
  const wrecksIn = (mission: Mission): Unit[] =>
    mission.state === 'voided'
      ? []
      : matchWrecks(guestWrecksOf(rules, mission, { designs, newId: randomUUID }), made);
  const wrecks = { was: wrecksIn(before), due: wrecksIn(after) };
  return {
    wrecks,
    unmade: wrecks.due.map((unit) => ({ ...unit, status: 'lost', salvorId: null })),
  };
}
