import { factionNamed } from '../../companies/faction-points/factions.rules';
import type { Dice } from '../../core/dice';
import {
  isUnconfirmed,
  leadOf,
  type Mission,
  MISSION_TYPES,
  type MissionType,
  SIDES,
  type Size,
} from '../../core/mission';
import { type Fault, Refusal } from '../../core/refusal';
import type { Rulebook } from '../../core/rulebook';
import type { Round, RoundTerms } from '../../core/season';
import type { Proposal, SideTerms, Terms } from '../../missions/terms/proposal.rules';
import type { Seating } from './pairing.rules';

/** An omitted field is taken from the round or drawn at random. */
export interface TablePlan extends Seating {
  type?: MissionType;
  size?: Size;
  attackerEmployer?: string;
  defenderEmployer?: string;
  briefing?: string;
}

export function roundTerms(given: Partial<RoundTerms> & Pick<RoundTerms, 'size'>): RoundTerms {
  const {
    size,
    maxTons = null,
    maxBattleValue = null,
    salvageRights = 0,
    openEmployers = false,
  } = given;
  return { size, maxTons, maxBattleValue, salvageRights, openEmployers };
}

/** A round that version 2 stored has its terms only at its tables. */
export function termsOf({ terms }: Round, first: Mission): RoundTerms {
  return terms ?? roundTerms({ ...first, salvageRights: leadOf(first, 'attacker').agreedRights });
}

/** What is wrong with the tables that an organizer gives for the companies present. */
export function seatingFaults(companyIds: readonly string[], tables: readonly Seating[]): Fault[] {
  const unseated = new Set(companyIds);
  const faults = tables.flatMap((table, index) =>
    SIDES.flatMap((side) =>
      table[`${side}Ids`].flatMap((id, seat): Fault[] => {
        if (unseated.delete(id)) return [];
        const pointer = `/tables/${index}/${side}Ids/${seat}`;
        const why = companyIds.includes(id) ? 'has a seat already' : 'is not among companyIds';
        return [{ pointer, detail: `A company at table ${index + 1} ${why}` }];
      }),
    ),
  );
  if (unseated.size <= 1) return faults;
  const detail = `${unseated.size} companies have no seat, and only one can have the bye`;
  return [...faults, { pointer: '/tables', detail }];
}

/** The odd company is the one with no seat, or else the last ally on the larger side of a table. */
export function oddOneOut(
  companyIds: readonly string[],
  tables: readonly Seating[],
): Pick<Round, 'oddCompanyId' | 'byeCompanyId'> {
  const seated = new Set(tables.flatMap((table) => [...table.attackerIds, ...table.defenderIds]));
  const byeCompanyId = companyIds.find((id) => !seated.has(id)) ?? null;
  const extras = tables.flatMap(({ attackerIds: a, defenderIds: b }) =>
    a.length > b.length ? a.slice(b.length) : b.slice(a.length),
  );
  const ally = companyIds.length % 2 === 1 ? extras.at(-1) : undefined;
  return { oddCompanyId: byeCompanyId ?? ally ?? null, byeCompanyId };
}

/** Allies share their lead's employer. With a single faction, one side's is left open. */
export function tableProposal(
  rules: Rulebook,
  round: RoundTerms & Pick<Proposal, 'playedOn'>,
  table: TablePlan,
  dice: Dice,
): Proposal {
  const { size, maxTons, maxBattleValue, playedOn, salvageRights, openEmployers } = round;
  const draw = <Lot>(lots: readonly Lot[]): Lot | undefined =>
    lots.length > 0 ? lots[dice(lots.length) - 1] : undefined;
  const employerOtherThan = (taken?: string): string | undefined => {
    if (openEmployers) return undefined;
    const rival = taken === undefined ? undefined : factionNamed(rules, taken);
    return draw(rules.factions.filter((faction) => faction !== rival))?.name;
  };
  const attackerEmployer = table.attackerEmployer ?? employerOtherThan(table.defenderEmployer);
  const defenderEmployer = table.defenderEmployer ?? employerOtherThan(attackerEmployer);
  return {
    size: table.size ?? size,
    maxTons,
    maxBattleValue,
    playedOn,
    briefing: table.briefing,
    type: table.type ?? draw(MISSION_TYPES) ?? MISSION_TYPES[0],
    attacker: sideTerms(table.attackerIds, { employer: attackerEmployer, salvageRights }),
    defender: sideTerms(table.defenderIds, { employer: defenderEmployer, salvageRights }),
  };
}

function sideTerms([companyId, ...allyIds]: readonly string[], terms: Terms): SideTerms {
  return { ...terms, companyId, allies: allyIds.map((id) => ({ ...terms, companyId: id })) };
}

/** The round's missions to cancel. Refuses once any of its games is confirmed or forfeited. */
export function tablesToCancel(
  round: Round,
  missions: readonly Mission[],
  openSeasonId: string,
): Mission[] {
  const refuse = (why: string): never => {
    throw new Refusal('mission_state', `Round ${round.number} cannot be called off: ${why}`);
  };
  if (round.seasonId !== openSeasonId) refuse('its season has closed');
  const played = missions.find(({ state }) => state === 'confirmed' || state === 'forfeited');
  if (played) {
    refuse(`the game at table ${round.missionIds.indexOf(played.id) + 1} is ${played.state}`);
  }
  const pending = missions.filter(isUnconfirmed);
  if (pending.length === 0 && round.oddCompanyId === null) refuse('nothing of it is left');
  return pending;
}
