import type { NamedCompany } from 'paymaster/api';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { ExplainedAction } from '../../kit/explained-action';
import { namedChoices, Select } from '../../kit/fields';
import { useMembers } from '../../session/league-reads';

export function HandOver({ id, leagueId, name, ownerId }: NamedCompany): VNode {
  const others = useMembers(leagueId).data?.filter(
    (each) => each.id !== ownerId && each.role !== 'auditor',
  );
  const [chosen, choose] = useState('');
  return (
    <ExplainedAction
      route="POST /v1/companies/{id}/hand-over"
      input={(reason) => ({ id, body: { ownerId: chosen, reason } })}
      text="Hand over"
      label={`Hand over ${name}`}
      title={`Hand ${name} over`}
      submit="Hand it over"
      done="Handed over"
    >
      <p>
        Its books and all its results go to the new owner, who must not be running another company.
      </p>
      <Select
        label="To"
        required
        choices={namedChoices(others ?? [])}
        value={chosen}
        onChange={choose}
      />
    </ExplainedAction>
  );
}
