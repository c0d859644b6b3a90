import type { Design, GuestWreck, GuestWreckInput, Mission, ReportOptions } from 'paymaster/api';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { useList, useRead } from '../api/read';
import { buildOf, designName } from '../company/wording';
import type { Side } from '../game/parties';
import { binder, type Bound } from '../kit/binder';
import { Button } from '../kit/buttons';
import { DialogButton } from '../kit/dialog';
import { choicesOf, TextField } from '../kit/fields';
import { Buttons, Empty } from '../kit/layout';
import { Listed } from '../kit/loaded';
import { Line, Row } from '../kit/rows';
import { useSettled } from '../kit/settled';
import { Segmented } from '../kit/taps';
import { useLeague } from '../session/league';
import { DamageFields } from './damage-fields';
import { Victors } from './victors';

const FATES = choicesOf<GuestWreck['fate']>(['wrecked', 'abandoned']);

interface WrecksProps<Value> extends Bound<Value> {
  mission: Mission;
  side: Side;
  wreckDamage: ReportOptions['wreckDamage'];
}

/** A guest has no roster, so only what it left to be salvaged is reported. */
export function GuestWrecks({ value, onChange, ...game }: WrecksProps<GuestWreckInput[]>): VNode {
  return (
    <>
      {value.length === 0 && <Empty>The guest left nothing on the field.</Empty>}
      {value.map((wreck, index) => (
        <Wreck
          key={index}
          {...game}
          value={wreck}
          onChange={(changed) => {
            onChange(value.with(index, changed));
          }}
          onRemove={() => {
            onChange(value.toSpliced(index, 1));
          }}
        />
      ))}
      <Buttons>
        <DialogButton text="Add a wreck">
          {(close) => (
            <DesignSearch
              onPick={(design) => {
                onChange([
                  ...value,
                  { designId: design.id, name: designName(design), fate: 'wrecked' },
                ]);
                close();
              }}
            />
          )}
        </DialogButton>
      </Buttons>
    </>
  );
}

function Wreck({
  onRemove,
  wreckDamage,
  ...props
}: WrecksProps<GuestWreckInput> & { onRemove: () => void }): VNode {
  const { value, onChange } = props;
  const design = useRead('GET /v1/designs/{id}', { id: value.designId }).data;
  const field = binder(value, onChange);
  const kinds = wreckDamage.find(({ type }) => type === design?.type)?.damage ?? [];
  const name = value.name ?? (design ? designName(design) : '…');
  return (
    <div class="unit-report" role="group" aria-label={name}>
      <h3>
        <Line title={name} />
      </h3>
      <Segmented bare label="Fate" choices={FATES} {...field('fate', 'wrecked')} />
      <DamageFields kinds={kinds} {...field('damage', {})} />
      <Victors {...props} />
      <Button look="danger" onClick={onRemove}>
        Take it off the report
      </Button>
    </div>
  );
}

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
