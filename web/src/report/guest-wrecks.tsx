import type { GuestWreck, GuestWreckInput, Mission, ReportOptions } from 'paymaster/api';
import type { VNode } from 'preact';
import { useRead } from '../api/read';
import { designName } from '../company/wording';
import type { Side } from '../game/parties';
import { binder, type Bound } from '../kit/binder';
import { Button } from '../kit/buttons';
import { DialogButton } from '../kit/dialog';
import { choicesOf } from '../kit/fields';
import { Buttons, Empty } from '../kit/layout';
import { Line } from '../kit/rows';
import { Segmented } from '../kit/taps';
import { DesignSearch } from '../shop/design-search';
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
      {value.length === 0 && (
        <Empty>{game.mission[game.side].guest} left nothing on the field.</Empty>
      )}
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
