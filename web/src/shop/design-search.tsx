import type { Design } from 'paymaster/api';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { useList } from '../api/read';
import { buildOf, designName } from '../company/wording';
import { TextField } from '../kit/fields';
import { Listed } from '../kit/loaded';
import { Row } from '../kit/rows';
import { useSettled } from '../kit/settled';
import { useLeague } from '../session/league';

export function DesignSearch({ onPick }: { onPick: (design: Design) => void }): VNode {
  const [typed, setTyped] = useState('');
  const q = useSettled(typed.trim()) || undefined;
  const designs = useList('GET /v1/leagues/{id}/designs', {
    id: useLeague().league.id,
    q,
    limit: 10,
  });
  return (
    <>
      <TextField label="Search the catalog" type="search" value={typed} onChange={setTyped} />
      <Listed list={designs} empty="Nothing in the catalog fits that.">
        {(design) => (
          <Row
            key={design.id}
            title={designName(design)}
            note={buildOf(design)}
            onClick={onPick.bind(null, design)}
          />
        )}
      </Listed>
    </>
  );
}
