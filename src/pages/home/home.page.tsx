import type { League } from '../../core/league';
import { leaguePath } from '../layout/paths';
import { sheetOf, Section, type Sheet, SignInForm } from '../layout/sheet';
import { type Column, Table } from '../layout/table';
import { dayIn } from '../layout/wording';
import type { Home } from './home.service';

const COLUMNS: Column<League>[] = [
  { heading: 'League', style: 'main', cell: ({ id, name }) => <a href={leaguePath(id)}>{name}</a> },
  { heading: 'Last active', style: 'figure', cell: (league) => dayIn(league, league.lastEventAt) },
];

export function homePage({ ownLeagues, publicLeagues }: Home): Sheet {
  return sheetOf(
    {
      kind: 'Paymaster',
      title: 'Leagues',
      subtitle: 'Standings, company rosters and the record of every contract.',
    },
    <>
      <p class="lead">
        <a class="button" href="/app">
          Open the app
        </a>
        <span>Play, report and settle a game from a phone.</span>
      </p>
      {ownLeagues.length > 0 && (
        <Section title="Your leagues">
          <Table rows={ownLeagues} columns={COLUMNS} empty="" />
        </Section>
      )}
      <Section title="Public leagues">
        <Table rows={publicLeagues} columns={COLUMNS} empty="No league here is public." />
      </Section>
      <Section title="Sign in to a private league">
        <SignInForm />
      </Section>
      <Section title="For programs">
        <p>
          These pages only read, and print. The app does the rest through the API, and so can yours:
          see the <a href="/docs">API docs</a> and the <a href="/openapi.json">OpenAPI document</a>.
        </p>
      </Section>
    </>,
  );
}
