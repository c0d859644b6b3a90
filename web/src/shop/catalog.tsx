import type { Design, Roster } from 'paymaster/api';
import type { VNode } from 'preact';
import { useList } from '../api/read';
import { buildOf, designName } from '../company/wording';
import { choicesOf, Select, TextField } from '../kit/fields';
import { More } from '../kit/layout';
import { Listed } from '../kit/loaded';
import { Row } from '../kit/rows';
import { useSettled } from '../kit/settled';
import { amount, listed } from '../kit/wording';
import { useLeague } from '../session/league';
import { useParam } from '../shell/routes';

const TYPES = choicesOf<Design['type']>([
  'mech',
  'vehicle',
  'battle_armor',
  'infantry',
  'aerospace',
  'protomech',
]);

export function Catalog({
  roster,
  onPick,
}: {
  roster: Roster;
  onPick: (design: Design) => void;
}): VNode {
  const { league } = useLeague();
  const [q = '', setQ] = useParam('q');
  const [type, setType] = useParam('type');
  const designs = useList('GET /v1/leagues/{id}/designs', {
    id: league.id,
    q: useSettled(q.trim()) || undefined,
    type: TYPES.find(({ value }) => value === type)?.value,
    buyable: true,
  });
  return (
    <div>
      <TextField label="Search the catalog" type="search" value={q} onChange={setQ} />
      <More label="Filters">
        <Select
          label="Type"
          value={type}
          onChange={setType}
          choices={[{ value: undefined, label: 'Any' }, ...TYPES]}
        />
      </More>
      <Listed list={designs} empty="Nothing in the catalog fits that.">
        {(design) => (
          <Row
            key={design.id}
            onClick={onPick.bind(null, design)}
            title={designName(design)}
            note={listed(
              buildOf(design),

              design.year?.toString(),
            )}
            figure={amount(design.cost)}
            figureNote={design.cost > roster.company.treasury && 'over budget'}
          />
        )}
      </Listed>
    </div>
  );
}
