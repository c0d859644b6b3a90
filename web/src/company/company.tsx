import type { VNode } from 'preact';
import { useRead } from '../api/read';
import { ConfirmedAction } from '../kit/action';
import { Button } from '../kit/buttons';
import { DownloadButton } from '../kit/download-button';
import { Buttons, Columns, Empty, Facts, Notice, Screen, Section } from '../kit/layout';
import { Loaded } from '../kit/loaded';
import { Row, Rows } from '../kit/rows';
import { amount, counted, day, listed } from '../kit/wording';
import { SomethingWrong } from '../record/something-wrong';
import { useLeague } from '../session/league';
import { to } from '../shell/paths';
import { lazily } from '../shell/routes';
import { Notes } from './notes';
import { RecruitButton } from './recruit';
import { RenameButton } from './rename';
import { type TaggedRoster, useRoster } from './roster';
import { CrewRow, UnitRow } from './roster-rows';
import { UndoLast } from './undo-last';
import { WaysOut } from './ways-out';
import { battleValueTold, readyTold } from './wording';

const TreasuryChart = lazily(async () => (await import('../record/charts')).TreasuryChart);

export function CompanyScreen({ id }: { id: string }): VNode {
  return <Loaded read={useRoster(id)}>{(roster) => <RosterSheet roster={roster} />}</Loaded>;
}

function RosterSheet({ roster }: { roster: TaggedRoster }): VNode {
  const { company, units, pilots, factionPoints } = roster;
  const { id, openWashupId, openMissionId } = company;
  const isMine = useLeague().actsFor(id) && company.status === 'active';
  const games = useRead('GET /v1/companies/{id}', { id }).data?.gamesCounted;
  const subtitle = company.foldedAt
    ? `Ended ${day(company.foldedAt)}`
    : `Founded ${day(company.foundedAt)}`;
  return (
    <Screen kind="Company" title={company.name} subtitle={subtitle}>
      <Facts
        facts={{
          Treasury: amount(company.treasury),
          Games: games ?? '…',
          Ready: readyTold(units),
        }}
      />
      <Buttons>
        {isMine && openWashupId && (
          <Button look="primary" href={to.washup(openWashupId)}>
            Finish the wash-up
          </Button>
        )}
        {isMine && openMissionId && (
          <Button look="primary" href={to.game(openMissionId, id)}>
            Go to the game
          </Button>
        )}
        {isMine && (
          <Button look={units.length === 0 ? 'primary' : 'plain'} href={to.shop(id)}>
            Shop
          </Button>
        )}
        <Button href={to.ledger(id)}>Ledger</Button>
        <Button href={to.deals(id)}>Deals</Button>
        <Button href={to.games(id)}>Games</Button>
      </Buttons>
      {isMine && <UndoLast companyId={id} />}
      {isMine && <WaysOut roster={roster} />}
      <Columns>
        <Section
          title="Units"
          aside={<small>{listed(`${amount(roster.tons)} t`, battleValueTold(roster))}</small>}
        >
          {units.length === 0 && <Empty>No units yet.</Empty>}
          <Rows>
            {units.map((unit) => (
              <UnitRow key={unit.id} {...{ unit, roster }} />
            ))}
          </Rows>
        </Section>
        <Section title="Crews" aside={isMine && <RecruitButton roster={roster} look="quiet" />}>
          {pilots.length === 0 && <Empty>No crews are left.</Empty>}
          <Rows>
            {pilots.map((crew) => (
              <CrewRow key={crew.id} {...{ crew, roster }} />
            ))}
          </Rows>
        </Section>
        <Section title="Faction points">
          {factionPoints.length === 0 && <Empty>None yet. Contracts earn them.</Empty>}
          <Rows>
            {factionPoints.map(({ faction, points }) => (
              <Row key={faction} title={faction} figure={<b>{amount(points)}</b>} />
            ))}
          </Rows>
        </Section>
        <TreasuryChart id={id} />
        <Notes route="PATCH /v1/companies/{id}" of={company} editable={isMine} />
        <Section title="Paperwork">
          <Paperwork roster={roster} isMine={isMine} />
          <SomethingWrong href={to.mend('companies', id)} />
        </Section>
      </Columns>
    </Screen>
  );
}

function Paperwork({ roster, isMine }: { roster: TaggedRoster; isMine: boolean }): VNode {
  const { company, ifMatch } = roster;
  const { id, name } = company;
  return (
    <Buttons>
      <Button href={`/companies/${id}`}>Printable roster</Button>
      <DownloadButton route="GET /v1/companies/{id}/roster/export" input={{ id, format: 'mul' }}>
        MegaMek file
      </DownloadButton>
      {isMine && (
        <>
          <RenameButton route="PATCH /v1/companies/{id}" of={company} />
          <ConfirmedAction
            route="POST /v1/companies/{id}/fold"
            input={{ id, ifMatch, body: {} }}
            look="danger"
            text="Fold the company"
            title={`Fold ${name}?`}
            submit="Fold it for good"
            done={`${name} has folded`}
          >
            <Notice tone="bad">
              <b>This ends the company.</b> Its {counted(roster.units.length, 'unit')}, its crews
              and its {amount(company.treasury)} c-bills go with it.
            </Notice>
            <p>
              Its books stay readable and its results stay in the standings. You may then found
              another.
            </p>
          </ConfirmedAction>
        </>
      )}
    </Buttons>
  );
}
