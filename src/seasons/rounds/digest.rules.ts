import { type Mission, reportOf } from '../../core/mission';
import { distinct } from '../../core/records';
import type { Rulebook } from '../../core/rulebook';
import type { Round, Season } from '../../core/season';
import { counted, spoken } from '../../core/words';
import {
  forfeitInWords,
  type Names,
  partyNameIn,
  resultInWords,
  titleOf,
} from '../../missions/news.rules';
import { type Consequence, consequencesOf } from '../../salvage/consequences.rules';
import type { Standing } from '../standings/standings.rules';
import { asText, intoMessages } from './markdown.rules';

export interface Night {
  season: Season;
  round: Round;
  /** In order, each with the rulebook that it is played by. */
  tables: readonly { mission: Mission; rules: Rulebook }[];
  names: Names;
  standings: readonly Standing[];
}

/** Never starts a line with user text, which Markdown could read as a list or a heading. */
export function digestOf({ season, round, tables, names, standings }: Night): string[] {
  const bye = names.get(round.byeCompanyId ?? '');
  const losses = tables
    .filter(({ mission }) => mission.state === 'confirmed')
    .flatMap(({ mission, rules }) => consequencesOf(rules, mission))
    .flatMap((consequence) => lossLines(consequence, names));
  return intoMessages([
    `**Round ${round.number}** of ${asText(season.name)}, ${round.playedOn}`,
    ...section('Results', [
      ...tables.map(({ mission }, index) => `Table ${index + 1}: ${tableInWords(mission, names)}`),
      ...(bye === undefined ? [] : [`Bye: ${asText(bye)}`]),
    ]),
    ...section('Losses', losses),
    ...section('Standings', standings.map(standingLine)),
  ]);
}

function section(heading: string, items: readonly string[]): string[] {
  return items.flatMap((item, index) => [
    ...(index === 0 ? ['', `**${heading}**`] : []),
    `- ${item}`,
  ]);
}

const UNSETTLED = {
  proposed: 'not yet signed',
  signed: 'not yet reported',
  reported: 'not yet confirmed',
  disputed: 'disputed',
  cancelled: 'cancelled',
  voided: 'void',
  forfeited: 'forfeited',
};

function tableInWords(mission: Mission, names: Names): string {
  const safe = new Map(mission.companyIds.map((id) => [id, asText(names.get(id) ?? '')]));
  const contracts = mission.contracts.map((each) => ({
    ...each,
    guest: each.guest && asText(each.guest),
  }));
  const game = { ...mission, contracts };
  if (game.state !== 'confirmed') {
    return forfeitInWords(game, safe) ?? `${titleOf(game, safe)}, ${UNSETTLED[game.state]}`;
  }
  const { title } = reportOf(game);
  return `${resultInWords(game, safe)} (${spoken(game.type)})${title ? `: “${asText(title)}”` : ''}`;
}

function lossLines(consequence: Consequence, names: Names): string[] {
  const { owner, unit, result, unitFate, claimant, rescue } = consequence;
  const [ours, theirs] = [owner, claimant].map((party) => asText(partyNameIn(party, names)));
  const [machine, crew] = [unit.name, unit.pilotName].map(asText);
  const gone = result.fate === 'annihilated' ? 'Destroyed' : 'Lost on the field';
  return distinct([
    unitFate === 'lost' ? `${gone}: ${machine} of ${ours}` : null,
    unitFate === 'on_field' ? `Salvaged by ${theirs}: ${machine} of ${ours}` : null,
    result.crew === 'killed' ? `Killed: ${crew} of ${ours}` : null,
    rescue?.result === 'captured' ? `Captured by ${theirs}: ${crew} of ${ours}` : null,
  ]);
}

function standingLine(row: Standing): string {
  const { rank, companyName, memberName, points, successes, draws, failures } = row;
  const who =
    companyName === null ? asText(memberName) : `${asText(companyName)} (${asText(memberName)})`;
  const forfeits = row.forfeitWins > 0 ? ` and ${counted(row.forfeitWins, 'win')} by forfeit` : '';
  return `Rank ${rank}: ${who}, ${counted(points, 'point')}, ${successes}–${draws}–${failures}${forfeits}`;
}
