import type { Design, NewDesign } from 'paymaster/api';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { Form } from '../../kit/action';
import { binder, type Bound } from '../../kit/binder';
import { type Choice, choicesOf, Select, TextField } from '../../kit/fields';
import { NumberField } from '../../kit/number-field';
import { Buttons, More } from '../../kit/layout';
import { Segmented, Toggle } from '../../kit/taps';
import { useLeague } from '../../session/league';
import { UNIT_TYPES } from '../../shop/filters';
import { NamesField } from './names-field';

const MOTIVES: Choice<Design['motive']>[] = [
  ...choicesOf(['tracked', 'wheeled', 'hover', 'naval']),
  { value: 'vtol', label: 'VTOL' },
  { value: 'wige', label: 'WiGE' },
];
const TECH_BASES: Choice<Design['techBase']>[] = [
  { value: 'inner_sphere', label: 'Inner Sphere' },
  ...choicesOf(['clan', 'mixed']),
];

/** A new design, or the one that is given. */
export function DesignForm({ design, onDone }: { design?: Design; onDone: () => void }): VNode {
  const { league } = useLeague();
  const [facts, setFacts] = useState<Facts>(design ?? { type: 'mech', techBase: 'inner_sphere' });
  // Only what was changed is sent, so an edit overwrites nothing else.
  const changes: Facts = Object.fromEntries(
    Object.entries(facts).filter(([key, value]) => value !== design?.[key as keyof Design]),
  );
  const fields = <DesignFields facts={facts} onChange={setFacts} />;
  return design ? (
    <Form
      route="PATCH /v1/designs/{id}"
      input={{ id: design.id, body: changes }}
      submit="Save"
      done="Saved"
      disabled={Object.keys(changes).length === 0}
      onDone={onDone}
    >
      {fields}
    </Form>
  ) : (
    <Form
      route="POST /v1/leagues/{id}/designs"
      input={{ id: league.id, body: changes as NewDesign }}
      submit="Add it"
      done="Added to the catalog"
      onDone={onDone}
    >
      {fields}
    </Form>
  );
}

type Facts = Partial<NewDesign & { cost: number }>;
type Figure = 'tons' | 'cost' | 'troopers' | 'battleValue' | 'year';

function DesignFields(props: { facts: Facts; onChange: (facts: Facts) => void }): VNode {
  const { facts, onChange } = props;
  const field = binder(facts, onChange);
  const number = (key: Figure): Bound<number | undefined> => ({
    value: facts[key] ?? undefined,
    // An emptied box clears its fact.
    onChange: (value) => {
      onChange({ ...facts, [key]: value ?? null });
    },
  });
  return (
    <>
      <div class="pair">
        <TextField label="Chassis" required {...field('chassis', '')} />
        <TextField label="Model" {...field('model', '')} />
        <NumberField label="Cost in c-bills" required {...number('cost')} />
        <NumberField label="Tons" decimal required {...number('tons')} />
        <Select
          label="Type"
          choices={UNIT_TYPES}
          value={facts.type}
          onChange={(type) => {
            onChange({ ...facts, type, motive: null, troopers: null });
          }}
        />
        {facts.type === 'vehicle' && (
          <Select label="Moves as" required choices={MOTIVES} {...field('motive')} />
        )}
        {(facts.type === 'infantry' || facts.type === 'battle_armor') && (
          <NumberField label="Troopers" required {...number('troopers')} />
        )}
      </div>
      <Segmented label="Tech" choices={TECH_BASES} {...field('techBase')} />
      <Toggle label="Banned from the market" {...field('banned', false)} />
      <More label="Year, sellers and equipment">
        <div class="pair">
          <NumberField label="Year" {...number('year')} />
          <NumberField label="Battle value" {...number('battleValue')} />
        </div>
        <NamesField
          label="Sold by"
          hint="Factions, with commas between."
          {...field('factions', [])}
        />
        <Buttons>
          <Toggle label="Active probe" {...field('activeProbe', false)} />
          <Toggle label="Full head ejection" {...field('fullHeadEjection', false)} />
        </Buttons>
      </More>
    </>
  );
}
