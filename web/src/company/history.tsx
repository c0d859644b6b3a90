import type { VNode } from 'preact';
import { useList } from '../api/read';
import { Section } from '../kit/layout';
import { Listed } from '../kit/loaded';
import { EventRow } from '../record/news';

type Told = 'GET /v1/units/{id}/history' | 'GET /v1/pilots/{id}/history';

export function ServiceRecord({ route, id }: { route: Told; id: string }): VNode {
  return (
    <Section title="Service record">
      <Listed list={useList(route, { id })} empty="Nothing yet.">
        {(event) => <EventRow key={event.id} event={event} />}
      </Listed>
    </Section>
  );
}
