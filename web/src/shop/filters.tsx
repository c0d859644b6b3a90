import type { Design, Roster } from 'paymaster/api';
import type { VNode } from 'preact';
import { useLocation } from 'preact-iso';
import type { Input } from '../api/routes';
import { choicesOf, Select } from '../kit/fields';
import { NumberField } from '../kit/number-field';
import { More } from '../kit/layout';
import { Toggle } from '../kit/taps';
import { counted } from '../kit/wording';
import { useParam } from '../shell/routes';

type Query = Omit<Input<'GET /v1/leagues/{id}/designs'>, 'id'>;

const ANY = { value: undefined, label: 'Any' };
export const UNIT_TYPES = choicesOf<Design['type']>([
  'mech',
  'vehicle',
  'battle_armor',
  'infantry',
  'aerospace',
  'protomech',
]);
const BOUNDS = {
  minTons: 'Tons from',
  maxTons: 'Tons up to',
  maxBattleValue: 'BV up to',
  maxYear: 'Year up to',
};
const ORDERS: Record<string, Pick<Query, 'sort' | 'order'>> = {
  Name: { sort: 'name' },
  Cheapest: { sort: 'cost' },
  Dearest: { sort: 'cost', order: 'desc' },
  Lightest: { sort: 'tons' },
  Heaviest: { sort: 'tons', order: 'desc' },
  Strongest: { sort: 'battleValue', order: 'desc' },
  Newest: { sort: 'year', order: 'desc' },
};

/** The filters live in the address, so that Reload and Back keep them. */
export function useFilters({ company }: Roster): Query {
  const { query } = useLocation();
  const bounds = Object.keys(BOUNDS).filter((name) => query[name]);
  return {
    ...Object.fromEntries(bounds.map((name) => [name, Number(query[name])])),
    ...ORDERS[query.by ?? 'Name'],
    type: UNIT_TYPES.find(({ value }) => value === query.type)?.value,
    faction: query.faction,
    maxCost: query.budget ? Math.max(company.treasury, 0) : undefined,
  };
}

export function Filters({ roster }: { roster: Roster }): VNode {
  const [type, setType] = useParam('type');
  const [by = 'Name', setBy] = useParam('by');
  const [faction, setFaction] = useParam('faction');
  const [budget, setBudget] = useParam('budget');
  const { q, by: order, ...filters } = useLocation().query;
  const count = Object.keys(filters).length;
  const patrons = roster.factionPoints
    .filter(({ points }) => points > 0)
    .map((held) => ({
      value: held.faction,
      label: `${held.faction} (${counted(held.points, 'point')})`,
    }));
  return (
    <More label={count > 0 ? `Filters (${count} on)` : 'Filter and sort'}>
      <div class="pair spread">
        <Select label="Type" choices={[ANY, ...UNIT_TYPES]} value={type} onChange={setType} />
        <Select
          label="Sort by"
          choices={choicesOf(Object.keys(ORDERS))}
          value={by}
          onChange={setBy}
        />
        {Object.entries(BOUNDS).map(([name, label]) => (
          <BoundField key={name} {...{ name, label }} />
        ))}
      </div>
      {patrons.length > 0 && (
        <Select
          label="Takes the points of"
          choices={[ANY, ...patrons]}
          value={faction}
          onChange={setFaction}
        />
      )}
      <Toggle
        label="Only within the budget"
        value={!!budget}
        onChange={(isOn) => {
          setBudget(isOn ? 'within' : undefined);
        }}
      />
    </More>
  );
}

function BoundField({ name, label }: { name: string; label: string }): VNode {
  const [text, setText] = useParam(name);
  return (
    <NumberField
      label={label}
      min={0}
      decimal={name.endsWith('Tons')}
      value={text ? Number(text) : undefined}
      onChange={(value) => {
        setText(value?.toString());
      }}
    />
  );
}
