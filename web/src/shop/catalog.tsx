import type { Design, Roster } from 'paymaster/api';
import type { VNode } from 'preact';
import { useList } from '../api/read';
import { buildOf, designName } from '../company/wording';
import { TextField } from '../kit/fields';
import { Listed } from '../kit/loaded';
import { Row } from '../kit/rows';
import { useSettled } from '../kit/settled';
import { amount, listed } from '../kit/wording';
import { useLeague } from '../session/league';
import { useParam } from '../shell/routes';
import { Filters, useFilters } from './filters';

export function Catalog({
  roster,
  onPick,
}: {
  roster: Roster;
  onPick: (design: Design) => void;
}): VNode {
  const [q = '', setQ] = useParam('q');
  const filters = useSettled({ ...useFilters(roster), q: q.trim() || undefined });
  const designs = useList('GET /v1/leagues/{id}/designs', {
    id: useLeague().league.id,
    companyId: roster.company.id,
    buyable: true,
    ...filters,
  });
  return (
    <div>
      <TextField label="Search the catalog" type="search" value={q} onChange={setQ} />
      <Filters roster={roster} />
      <Listed list={designs} empty="Nothing in the catalog fits that.">
        {(design) => (
          <Row
            key={design.id}
            onClick={onPick.bind(null, design)}
            title={designName(design)}
            note={listed(buildOf(design), design.year?.toString())}
            figure={amount(design.cost)}
            figureNote={
              design.discounts?.length ? (
                <span class="gain">takes points</span>
              ) : (
                design.affordable === false && 'over budget'
              )
            }
          />
        )}
      </Listed>
    </div>
  );
}
