import type { DamageInput, DamageOption } from 'paymaster/api';
import type { ComponentChildren, VNode } from 'preact';
import { binder } from '../kit/binder';
import { Stepper, Toggle } from '../kit/taps';

/** Shorter than the server's labels, to fit a third of a phone's width. */
const MARKS = { armorDamaged: 'Armor', internalDamaged: 'Internal' };

const isMark = (kind: string): kind is keyof typeof MARKS => kind in MARKS;

interface DamageProps {
  /** The kinds that this unit can take. */
  kinds: DamageOption[];
  value: DamageInput;
  onChange: (damage: DamageInput) => void;
  /** More to tick, beside the damage. */
  children?: ComponentChildren;
}

export function DamageFields({ kinds, value, onChange, children }: DamageProps): VNode {
  const field = binder(value, onChange);
  return (
    <>
      <div class="marks">
        {kinds.map(
          ({ kind }) =>
            isMark(kind) && <Toggle key={kind} label={MARKS[kind]} {...field(kind, false)} />,
        )}
        {children}
      </div>
      <div class="counts">
        {kinds.map(
          ({ kind, label, max }) =>
            !isMark(kind) && (
              <Stepper key={kind} label={label} max={max ?? undefined} {...field(kind, 0)} />
            ),
        )}
      </div>
    </>
  );
}
