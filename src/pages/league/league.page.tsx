import type { ComponentChildren } from 'preact';
import type { League } from '../../core/league';
import { contractsOn, type Mission, reportOf, type Side, SIDES } from '../../core/mission';
import { titled } from '../../core/words';
import type { Names } from '../../missions/news.rules';
import type { Standing } from '../../seasons/standings/standings.rules';
import type { Task } from '../../seasons/waiting/task.rules';
import { leaguePath, recordSheetPath, rosterPath } from '../layout/paths';
import { Noted, sheetOf, Section, type Sheet } from '../layout/sheet';
import { type Column, Table } from '../layout/table';
import { amount, dayIn, gameDay, gameTitle, listed, partyName } from '../layout/wording';
import type { LeagueSheet } from './league-sheet.service';
import { HonoursSections, RoundSection, seasonPath, SeasonsSection } from './season-sections';

export function leaguePage(sheet: LeagueSheet): Sheet {
  const { league, seasons, season, round, standings, honours, games, earlier, waiting, names } =
    sheet;
  const caption = season?.name ?? 'All seasons';
  const subtitle = listed(
    caption,
    `Rulebook ${league.rulebookVersion}`,
    `as of ${dayIn(league, league.lastEventAt)}`,
  );
  const trail = waiting ? [] : [{ href: leaguePath(league.id), label: league.name }];
  return sheetOf(
    { kind: 'League', title: league.name, subtitle, trail, ...(!waiting && { caption }) },
    <>
      {round && <RoundSection round={round} />}
      {standings && (
        <Section title="Standings">
          <Table
            rows={standings}
            columns={standingColumns(names)}
            empty="No company has been founded."
          />
        </Section>
      )}
      {honours && <HonoursSections honours={honours} />}
      <Section title={standings ? 'Recent games' : 'Earlier games'}>
        <Table
          rows={games}
          columns={gameColumns(league, names)}
          empty="No game has been confirmed."
        />
        {earlier !== null && (
          <p class="empty">
            <a href={`${seasonPath(league.id, season)}&before=${earlier}`}>Earlier games</a>
          </p>
        )}
      </Section>
      {waiting && (
        <Section title="Waiting">
          <Table rows={waiting.items} columns={TASK_COLUMNS} empty="Nothing is waiting." />
          {waiting.nextCursor && (
            <p class="empty">These are only the first {waiting.items.length}.</p>
          )}
        </Section>
      )}
      <SeasonsSection league={league} seasons={seasons} />
    </>,
  );
}

function standingColumns(names: Names): Column<Standing>[] {
  const link = (id: string): ComponentChildren => <a href={rosterPath(id)}>{names.get(id)}</a>;
  const company = ({ memberName, companyId, companyIds }: Standing): ComponentChildren => {
    const former = companyIds.filter((id) => id !== companyId);
    return (
      <Noted note={[<bdi>{memberName}</bdi>, former.map((id) => [' · formerly ', link(id)])]}>
        {companyId === null ? 'No company' : link(companyId)}
      </Noted>
    );
  };
  return [
    { heading: 'Rank', style: 'rank', cell: ({ rank }) => rank },
    { heading: 'Company', style: 'main', cell: company },
    { heading: 'Points', style: 'figure', cell: ({ points }) => <b>{amount(points)}</b> },
    { heading: 'Games', style: 'figure', cell: ({ games }) => games },
    {
      heading: 'W–D–L',
      style: 'figure',
      cell: (row) => `${row.successes}–${row.draws}–${row.failures}`,
    },
    { heading: 'Treasury', style: 'figure', cell: ({ treasury }) => amount(treasury) },
    { heading: 'Net worth', style: 'figure', cell: ({ netWorth }) => amount(netWorth) },
  ];
}

function gameColumns(league: League, names: Names): Column<Mission>[] {
  const party = (game: Mission, side: Side): ComponentChildren =>
    contractsOn(game, side).map((contract) => {
      const { washupId, employer } = contract;
      const name = partyName(contract, names);
      return (
        <Noted note={listed(titled(reportOf(game)[side].outcome), employer)}>
          {washupId === null ? name : <a href={recordSheetPath(washupId)}>{name}</a>}
        </Noted>
      );
    });
  return [
    {
      heading: 'Mission',
      cell: (game) => <Noted note={gameDay(league, game)}>{gameTitle(game)}</Noted>,
    },
    ...SIDES.map((side) => ({ heading: titled(side), cell: (game: Mission) => party(game, side) })),
  ];
}

function urgencyOf({ required, holdsUpNames }: Task): string {
  return listed(
    !required && 'Optional',
    holdsUpNames.length > 0 && `Holds up ${holdsUpNames.join(', ')}`,
  );
}

const TASK_COLUMNS: Column<Task>[] = [
  { heading: 'Whose move', cell: (task) => task.companyName ?? task.memberName ?? 'An organizer' },
  { heading: 'To do', cell: (task) => <Noted note={urgencyOf(task)}>{task.detail}</Noted> },
];
