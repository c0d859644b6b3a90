import type { EventKind, LeagueEvent } from '../../core/event';
import type { Mission } from '../../core/mission';
import { andList, titled } from '../../core/words';
import { kindOf } from '../../missions/news.rules';
import { asText, intoMessages } from '../../seasons/rounds/markdown.rules';

export const RESULT_KINDS: readonly EventKind[] = [
  'mission_confirmed',
  'mission_forfeited',
  'mission_amended',
  'mission_voided',
];

/** What a channel gets unless the organizer chooses. Of rewinds, it gets only those that take a result back. */
export const NEWS_KINDS: readonly EventKind[] = [
  'round_started',
  'table_added',
  'round_cancelled',
  ...RESULT_KINDS,
  'event_rewound',
];

/** The events that can end a round's last open table. */
export const ENDING_KINDS: readonly EventKind[] = [
  'mission_confirmed',
  'mission_forfeited',
  'mission_cancelled',
  'round_cancelled',
  'company_folded',
  'season_started',
];

const LABELS: Partial<Record<EventKind, string>> = {
  round_started: 'Pairings',
  table_added: 'Pairings',
  round_cancelled: 'Called off',
  mission_confirmed: 'Result',
  mission_forfeited: 'Result',
  mission_amended: 'Correction',
  mission_voided: 'Correction',
  event_rewound: 'Correction',
};

type Told = Pick<LeagueEvent, 'kind' | 'summary'>;

interface Table extends Pick<Mission, 'size' | 'type'> {
  number: number;
  missionId: string;
  attackerNames: readonly string[];
  defenderNames: readonly string[];
}

interface Pairings {
  tables: readonly Table[];
  byeCompanyName: string | null;
  briefing: string;
}

/** It starts with a label, since Markdown could read a user's text there as a list or a heading. */
function headline({ kind, summary }: Told): string {
  return `**${LABELS[kind] ?? titled(kind)}:** ${asText(summary)}`;
}

export function newsOf(event: Told): string[] {
  return intoMessages([headline(event)]);
}

/** A table that was added later has an event of its own, so it is left out here. */
export function pairingsOf(
  started: Told & Pick<LeagueEvent, 'missionIds'>,
  { tables, byeCompanyName, briefing }: Pairings,
): string[] {
  return intoMessages([
    headline(started),
    ...tables.filter(({ missionId }) => started.missionIds.includes(missionId)).map(tableLine),
    ...(byeCompanyName === null ? [] : [`- Bye: ${asText(byeCompanyName)}`]),
    ...(briefing === '' ? [] : [`**Briefing:** ${asText(briefing)}`]),
  ]);
}

function tableLine(table: Table): string {
  const side = (names: readonly string[]): string => andList(names.map(asText));
  const sides = `${side(table.attackerNames)} against ${side(table.defenderNames)}`;
  return `- Table ${table.number}: ${sides}, in a ${kindOf(table)}`;
}
