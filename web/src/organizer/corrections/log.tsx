import type { VNode } from 'preact';
import { useList } from '../../api/read';
import { namedChoices, Select } from '../../kit/fields';
import { Screen } from '../../kit/layout';
import { Listed } from '../../kit/loaded';
import { Row, Rows } from '../../kit/rows';
import { EventRow } from '../../record/news';
import { useLeague } from '../../session/league';
import { LARGEST_PAGE } from '../../session/league-reads';
import { to, upToDesk } from '../../shell/paths';
import { useParam } from '../../shell/routes';

/** Where a correction starts when the mistake is not yet on the screen. */
export function Corrections(): VNode {
  const [companyId, setCompanyId] = useParam('company');
  const { id } = useLeague().league;
  const companies =
    useList('GET /v1/leagues/{id}/companies', { id, limit: LARGEST_PAGE }).data ?? [];
  const company = companies.find((each) => each.id === companyId);
  return (
    <Screen
      kind="Corrections"
      title="Something is wrong"
      subtitle="Choose the step where it went wrong."
      up={upToDesk()}
    >
      <Select
        label="Company"
        value={companyId}
        onChange={setCompanyId}
        choices={[{ value: undefined, label: 'Any' }, ...namedChoices(companies)]}
      />
      <div>
        {company?.status === 'active' && (
          <Rows>
            <AdjustRow id={company.id} name={company.name} />
          </Rows>
        )}
        <Log companyId={companyId} />
      </div>
    </Screen>
  );
}

/** The latest events first. Each row is given no game, so that it leads to the event's corrections. */
export function Log(filter: { companyId?: string; missionId?: string }): VNode {
  const { id } = useLeague().league;
  const events = useList('GET /v1/leagues/{id}/events', {
    id,
    order: 'desc',
    limit: 15,
    ...filter,
  });
  return (
    <Listed list={events} empty="Nothing has happened yet.">
      {(event) => <EventRow key={event.id} event={{ ...event, missionId: null }} />}
    </Listed>
  );
}

export function AdjustRow({ id, name }: { id: string; name: string }): VNode {
  return (
    <Row
      href={to.mend('companies', id)}
      title={`Adjust ${name}`}
      note="Set its money, points, units or crews by hand"
    />
  );
}
