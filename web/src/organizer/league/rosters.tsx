import type { ImportedRosterWithReceipt, NamedCompany, Pilot } from 'paymaster/api';
import type { VNode } from 'preact';
import { damageTold, designName } from '../../company/wording';
import { DownloadButton } from '../../kit/download-button';
import { Facts, Notice } from '../../kit/layout';
import { Listed } from '../../kit/loaded';
import { Row } from '../../kit/rows';
import { amount, counted, listed } from '../../kit/wording';
import { useActiveCompanies } from '../../session/league-reads';
import { to } from '../../shell/paths';
import { DeskScreen } from '../desk-screen';
import { Warnings } from '../remarks';
import { FileImport } from '../setup/file-import';
import { FileReading } from '../setup/file-reading';

const FIRST_ROWS = 5;

/** In words, since a sheet may write the two skills in either order. */
const crewAsRead = ({ name, gunnery, piloting }: Pilot): string =>
  `${name}, gunnery ${gunnery}, piloting ${piloting}`;

export function Rosters(): VNode {
  return (
    <DeskScreen title="Roster imports" subtitle="For a league that moves here in mid-season.">
      <p>
        Fill the catalog, and <a href={to.desk('/members')}>found a company</a> for each player.
        Then import its spreadsheet, its MekBay or MekHQ table, or its MegaMek list, before it signs
        a game here. A company's own sheet serves as a template.
      </p>
      <Listed list={useActiveCompanies()} empty="Nobody has founded a company yet.">
        {(company) => <CompanyRow key={company.id} {...company} />}
      </Listed>
    </DeskScreen>
  );
}

function CompanyRow({ id, name, ownerName, gamesCounted }: NamedCompany): VNode {
  return (
    <Row
      href={to.company(id)}
      title={name}
      note={listed(ownerName, `${counted(gamesCounted, 'game')} played`)}
    >
      <div class="buttons" role="group" aria-label={name}>
        <FileImport
          route="POST /v1/companies/{id}/roster/import"
          input={(body) => ({ id, body })}
          text="Import a roster"
          submit="Replace the roster"
          done="The roster is imported"
        >
          {(preview) => <RosterPreview {...preview} />}
        </FileImport>
        <DownloadButton route="GET /v1/companies/{id}/roster/export" input={{ id, format: 'csv' }}>
          Its sheet
        </DownloadButton>
      </div>
    </Row>
  );
}

function RosterPreview(preview: ImportedRosterWithReceipt): VNode {
  const { company, units, pilots, changed, sheets, warnings } = preview;
  if (!changed) return <Notice>{company.name} is already as this file has it.</Notice>;
  const rows = [
    ...units.map((unit) => {
      const crew = pilots.find(({ unitId }) => unitId === unit.id);
      return (
        <Row
          key={unit.id}
          title={designName(unit)}
          note={listed(crew ? crewAsRead(crew) : 'No crew', damageTold(unit.damage))}
          figure={amount(unit.cost)}
        />
      );
    }),
    ...pilots
      .filter(({ unitId }) => unitId === null)
      .map((crew) => <Row key={crew.id} title="No unit" note={crewAsRead(crew)} />),
  ];
  return (
    <>
      <Facts
        facts={{ Units: units.length, Crews: pilots.length, 'C-bills': amount(company.treasury) }}
      />
      <Warnings warnings={warnings} />
      <FileReading sheets={sheets}>{rows.slice(0, FIRST_ROWS)}</FileReading>
      <p>
        These replace all the units and crews of <b>{company.name}</b>. To mend a mistake, import a
        corrected file.
      </p>
    </>
  );
}
