import type { VNode } from 'preact';
import { useList, useRead } from '../api/read';
import { TableRow } from '../game/table-row';
import { Button } from '../kit/buttons';
import { namedChoices, Select } from '../kit/fields';
import { Buttons, Columns, Screen, Section } from '../kit/layout';
import { Listed, Loaded } from '../kit/loaded';
import { Row, Rows } from '../kit/rows';
import { amount, counted, day, listed, signed } from '../kit/wording';
import { useLeague } from '../session/league';
import { useSeasons } from '../session/league-reads';
import { to } from '../shell/paths';
import { lazily, useParam } from '../shell/routes';
import { CheckBooksButton } from './proof';

const EVER = 'all';

const SeasonChart = lazily(async () => (await import('./charts')).SeasonChart);

export function Standings(): VNode {
  const { league } = useLeague();
  const seasons = useSeasons();
  const [chosen, choose] = useParam('season');
  return (
    <Screen kind="League" title={league.name}>
      <Loaded read={seasons}>
        {({ items }) => {
          const seasonId = chosen === EVER ? undefined : (chosen ?? items[0]?.id);
          const choices = [...namedChoices(items), { value: EVER, label: 'All seasons together' }];
          return (
            <>
              {items.length > 1 && (
                <Select
                  label="Season"
                  choices={choices}
                  value={seasonId ?? EVER}
                  onChange={choose}
                />
              )}
              <Columns>
                <SeasonTable seasonId={seasonId} />
                {seasonId && (
                  <div class="sections">
                    <SeasonChart id={seasonId} />
                    <LatestRound seasonId={seasonId} />
                    <SeasonHonours id={seasonId} />
                  </div>
                )}
              </Columns>
            </>
          );
        }}
      </Loaded>
      <Buttons>
        <Button href={`/leagues/${league.id}`}>Printable standings</Button>
        <CheckBooksButton />
      </Buttons>
    </Screen>
  );
}

function SeasonTable({ seasonId }: { seasonId: string | undefined }): VNode {
  const { league, me } = useLeague();
  const standings = useList('GET /v1/leagues/{id}/standings', { id: league.id, seasonId });
  return (
    <Section title="Standings" aside={<small>points and net worth</small>}>
      <Listed list={standings} empty="Nobody has founded a company yet.">
        {({
          memberId,
          memberName,
          companyId,
          companyName,
          rank,
          successes,
          draws,
          failures,
          byes,
          forfeitWins,
          adjustedPoints,
          points,
          netWorth,
        }) => {
          const name = `${rank}. ${companyName ?? memberName}`;
          return (
            <Row
              key={memberId}
              href={companyId ? to.company(companyId) : undefined}
              title={memberId === me.id ? <mark>{name}</mark> : name}
              note={listed(
                memberName,
                `won\u00a0${successes}, drew\u00a0${draws}, lost\u00a0${failures}`,
                byes > 0 && counted(byes, 'bye'),
                forfeitWins > 0 && `${forfeitWins} by forfeit`,
                adjustedPoints !== 0 && `${signed(adjustedPoints)} adjusted`,
              )}
              figure={<b>{amount(points)}</b>}
              figureNote={amount(netWorth)}
            />
          );
        }}
      </Listed>
    </Section>
  );
}

function LatestRound({ seasonId }: { seasonId: string }): VNode | null {
  const rounds = useRead('GET /v1/leagues/{id}/rounds', {
    id: useLeague().league.id,
    seasonId,
    order: 'desc',
    limit: 1,
  });
  const [round] = rounds.data?.items ?? [];
  if (!round) return null;
  return (
    <Section title={`Round ${round.number}`} aside={<small>{day(round.playedOn)}</small>}>
      <Rows>
        {round.tables.map((table) => (
          <TableRow key={table.number} table={table} />
        ))}
        {round.byeCompanyName && <Row title={`${round.byeCompanyName} has the bye`} />}
      </Rows>
    </Section>
  );
}

function SeasonHonours({ id }: { id: string }): VNode {
  const { mostKills = [], fallen = [] } =
    useRead('GET /v1/seasons/{id}/honours', { id }).data ?? {};
  return (
    <>
      {mostKills.length > 0 && (
        <Section title="Most kills">
          <Rows>
            {mostKills.map(({ pilotId, pilotName, companyName, kills }) => (
              <Row
                key={pilotId}
                href={to.crew(pilotId)}
                title={pilotName}
                note={companyName}
                figure={<b>{kills}</b>}
              />
            ))}
          </Rows>
        </Section>
      )}
      {fallen.length > 0 && (
        <Section title="The fallen">
          <Rows>
            {fallen.map(({ pilotId, pilotName, companyName, missionId, playedOn }) => (
              <Row
                key={pilotId}
                href={to.game(missionId)}
                title={pilotName}
                note={listed(companyName, day(playedOn))}
              />
            ))}
          </Rows>
        </Section>
      )}
    </>
  );
}
