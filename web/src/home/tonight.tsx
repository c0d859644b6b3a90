import type { VNode } from 'preact';
import { useRead } from '../api/read';
import { Briefing } from '../game/briefings';
import { TableRow } from '../game/table-row';
import { Empty, Section } from '../kit/layout';
import { Rows } from '../kit/rows';
import { day } from '../kit/wording';
import { useLeague } from '../session/league';
import { to } from '../shell/paths';

const TABLES_SHOWN = 8;

/** This season's latest night: the company's own table, or the first few for a member with none. */
export function Tonight(): VNode | null {
  const { league, me } = useLeague();
  const companyId = me.companyId ?? undefined;
  const rounds = useRead('GET /v1/leagues/{id}/rounds', {
    id: league.id,
    companyId,
    order: 'desc',
    limit: 1,
    maxTables: TABLES_SHOWN,
  });
  const [round] = rounds.data?.items ?? [];
  if (round?.seasonId !== league.seasonId) return null;
  const hasBye = round.byeCompanyId === companyId;
  return (
    <Section title={`Round ${round.number}`} aside={<small>{day(round.playedOn)}</small>}>
      <Briefing text={round.briefing} />
      {round.tables.length === 0 && (
        <Empty>{hasBye ? 'You have the bye.' : 'You have no table in this round.'}</Empty>
      )}
      <Rows>
        {round.tables.map((table) => (
          <TableRow key={table.number} table={table} />
        ))}
      </Rows>
      {!companyId && round.tableCount > round.tables.length && (
        <a href={to.games()}>All {round.tableCount} tables</a>
      )}
    </Section>
  );
}
