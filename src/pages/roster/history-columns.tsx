import type { EventKind } from '../../core/event';
import type { League } from '../../core/league';
import { contractOf, enemyOf, reportOf } from '../../core/mission';
import { spoken } from '../../core/words';
import type { Names } from '../../missions/news.rules';
import { recordSheetPath } from '../layout/paths';
import { Noted } from '../layout/sheet';
import type { Column } from '../layout/table';
import {
  alliesTold,
  amount,
  dayIn,
  gameDay,
  gameTitle,
  listed,
  outcomeTold,
  sideName,
  signed,
} from '../layout/wording';
import type { PlayedGame } from '../../records/ledger/played-games.rules';
import type { Adjustment, FormerUnit } from './roster-sheet.service';

export function contractColumns(league: League, names: Names): Column<PlayedGame>[] {
  return [
    { heading: 'Game', style: 'rank', cell: ({ washup }) => washup.game },
    {
      heading: 'Mission',
      style: 'main',
      cell: ({ washup, mission }) => {
        const { title } = reportOf(mission);
        const { employer } = contractOf(mission, washup.companyId);
        return (
          <Noted
            note={listed(title !== null && gameTitle(mission), gameDay(league, mission), employer)}
          >
            <a href={recordSheetPath(washup.id)}>{title ?? gameTitle(mission)}</a>
          </Noted>
        );
      },
    },
    {
      heading: 'Against',
      cell: ({ washup, mission }) => (
        <Noted note={alliesTold(mission, washup.companyId, names)}>
          {sideName(mission, enemyOf(washup.side), names)}
        </Noted>
      ),
    },
    {
      heading: 'Outcome',
      cell: ({ washup: { side }, mission, isCorrected }) =>
        mission.state === 'voided' ? (
          <mark>Void</mark>
        ) : (
          <Noted note={isCorrected && <mark>Amended</mark>}>
            {`${outcomeTold(mission, side)} as ${spoken(side)}`}
          </Noted>
        ),
    },
    { heading: 'Change', style: 'figure', cell: ({ change }) => signed(change) },
    {
      heading: 'Treasury after',
      style: 'figure',
      cell: ({ treasuryAfter }) =>
        treasuryAfter === null ? <mark>Open</mark> : amount(treasuryAfter),
    },
  ];
}

export function adjustmentColumns(league: League): Column<Adjustment>[] {
  return [
    {
      heading: 'Reason',
      style: 'main',
      cell: ({ event }) => <Noted note={event.summary}>{event.reason ?? 'A roster import'}</Noted>,
    },
    {
      heading: 'By',
      cell: ({ event, actorName }) => (
        <Noted note={dayIn(league, event.recordedAt)}>{actorName}</Noted>
      ),
    },
    {
      heading: 'C-bills',
      style: 'figure',
      cell: ({ cbills }) => (cbills === 0 ? '—' : signed(cbills)),
    },
  ];
}

const HOW_IT_LEFT: Partial<Record<EventKind, string>> = {
  company_adjusted: 'Removed by an organizer',
  roster_imported: 'Removed by a roster import',
  mission_amended: 'Taken by an amendment',
  mission_voided: 'Taken when a game was voided',
  deal_settled: 'Sold to another company',
};

export function formerUnitColumns(
  league: League,
  companyId: string,
  names: Names,
): Column<FormerUnit>[] {
  const fate: Column<FormerUnit>['cell'] = ({ unit, event, leftAs }) => {
    const wasOurs = unit.companyId === companyId;
    const how = HOW_IT_LEFT[event.kind] ?? (leftAs === 'sold' ? 'Sold' : 'Lost in battle');
    const holder = !wasOurs && unit.status === 'owned' && names.get(unit.companyId ?? '');
    return <Noted note={listed(event.reason, holder && `now with ${holder}`)}>{how}</Noted>;
  };
  return [
    { heading: 'Unit', style: 'main', cell: ({ unit }) => unit.name },
    { heading: 'How it left', cell: fate },
    { heading: 'When', style: 'figure', cell: ({ event }) => dayIn(league, event.recordedAt) },
  ];
}
