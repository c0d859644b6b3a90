import type { DeclaredMech } from 'paymaster/api';
import type { VNode } from 'preact';
import { binder } from '../../kit/binder';
import { Button } from '../../kit/buttons';
import { TextField } from '../../kit/fields';
import { NumberField } from '../../kit/number-field';
import { Facts } from '../../kit/layout';
import { Toggle } from '../../kit/taps';
import { amount } from '../../kit/wording';
import { MoveForm } from '../scenario/moves';
import { type Offers, useMoveDraft } from '../scenario/offers';

type Draft = Omit<DeclaredMech, 'tons'> & { tons?: number };

export function DeclareForce(props: { offers: Offers<'declare_force'>; maxTons: number }): VNode {
  const hasCommand = props.offers.some(({ move }) => move.mechs.some(({ command }) => command));
  const [drafts, setDrafts, discard] = useMoveDraft<Draft[]>('force', [
    { name: '', command: hasCommand },
  ]);
  const mechs = drafts.map((mech) => ({ ...mech, tons: mech.tons ?? 0 }));
  const total = mechs.reduce((sum, { tons }) => sum + tons, 0);
  return (
    <MoveForm move={{ type: 'declare_force', mechs }} submit="Declare the force" onDone={discard}>
      {drafts.map((mech, index) => {
        const title = `Mech ${index + 1}`;
        const field = binder(mech, (changed) => {
          setDrafts(drafts.with(index, changed));
        });
        return (
          <div key={index} class="piece" role="group" aria-label={title}>
            <div class="pair wide-first">
              <TextField label={title} required {...field('name')} />
              <NumberField label="Tons" required {...field('tons')} />
            </div>
            <div class="buttons">
              {hasCommand && <Toggle label="Command" {...field('command', false)} />}
              <Toggle label="Reserve" {...field('reserve', false)} />
              {drafts.length > 1 && (
                <Button look="quiet" onClick={setDrafts.bind(null, drafts.toSpliced(index, 1))}>
                  Remove
                </Button>
              )}
            </div>
          </div>
        );
      })}
      <Button onClick={setDrafts.bind(null, [...drafts, { name: '' }])}>Add a mech</Button>
      <Facts facts={{ Declared: `${amount(total)} t`, Limit: `${amount(props.maxTons)} t` }} />
    </MoveForm>
  );
}
