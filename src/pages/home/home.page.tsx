import type { League } from '../../core/league';
import { leaguePath } from '../layout/paths';
import { renderSheet, Section } from '../layout/sheet';
import { SignInForm } from '../layout/sign-in-form';
import { type Column, Table } from '../layout/table';
import { day } from '../layout/wording';
import type { Home } from './home.service';

const COLUMNS: Column<League>[] = [
  { heading: 'League', style: 'main', cell: ({ id, name }) => <a href={leaguePath(id)}>{name}</a> },
  { heading: 'Last active', style: 'figure', cell: ({ lastEventAt }) => day(lastEventAt) },
];

export function homePage({ ownLeagues, publicLeagues }: Home): string {
  return renderSheet(
    {
      kind: 'Paymaster',
      title: 'Leagues',
      subtitle: 'Standings, company rosters and the record of every contract.',
    },
    <>
      {ownLeagues.length > 0 && (
        <Section title="Your leagues">
          <Table rows={ownLeagues} columns={COLUMNS} empty="" />
          <form method="post" action="/sign-out">
            <button>Sign out</button>
          </form>
        </Section>
      )}
      <Section title="Public leagues">
        <Table rows={publicLeagues} columns={COLUMNS} empty="No league here is public." />
      </Section>
      <Section title="Sign in to a private league">
        <SignInForm />
      </Section>
      <Section title="Keeping the books">
        <p>
          These pages only read. To found a company or settle a game, use the{' '}
          <a href="/docs">API docs</a>, where every call can be made from the browser, or a
          front-end built on the <a href="/openapi.json">OpenAPI document</a>.
        </p>
      </Section>
    </>,
  );
}
