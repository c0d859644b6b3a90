import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { type FieldProps, Labelled } from './fields';
import { readNumber } from './numbers';
import { useSettled } from './settled';
import { amount } from './wording';

/** "4,5" is on its way to "4,500", so a fault is told only after a pause. */
const PAUSE_MS = 800;

interface Bounds {
  min?: number;
  max?: number;
  /** Allows a fraction. */
  decimal?: boolean;
}

interface NumberProps extends FieldProps<number | undefined>, Bounds {
  placeholder?: string;
}

function faultIn(value: number | undefined, { min, max, decimal }: Bounds): string | false {
  if (value === undefined) return 'That is not a number.';
  if (!decimal && !Number.isInteger(value)) return 'It must be a whole number.';
  if (min !== undefined && value < min) return `It must be at least ${amount(min)}.`;
  return max !== undefined && value > max && `It must be at most ${amount(max)}.`;
}

/** An empty box is `undefined`. It is a text box, since a number box hides what it cannot read. */
export function NumberField(props: NumberProps): VNode {
  const { label, hint, value, onChange, min, max, decimal, ...rest } = props;
  const [typed, setTyped] = useState('');
  const [isTyping, setTyping] = useState(false);
  const read = (text: string): number | undefined => readNumber(text, !decimal);
  const text = isTyping || read(typed) === value ? typed : String(value ?? '');
  const fault = text.trim() !== '' && faultIn(read(text), props);
  const isPaused = useSettled(text, PAUSE_MS) === text;
  const told = fault && (isPaused || !isTyping) && (
    <span class="fault" role="alert">
      {fault}{' '}
    </span>
  );
  return (
    <Labelled label={label} hint={told ? [told, hint] : hint}>
      {(names) => (
        <input
          {...names}
          {...rest}
          // A phone's number pad has no minus key.
          inputMode={min !== undefined && min >= 0 ? 'decimal' : 'text'}
          autocomplete="off"
          aria-invalid={fault !== false}
          value={text}
          onBlur={setTyping.bind(null, false)}
          onInput={({ currentTarget }) => {
            setTyping(true);
            setTyped(currentTarget.value);
            onChange(read(currentTarget.value));
          }}
        />
      )}
    </Labelled>
  );
}

/** Shows the first faulty number in a form, or else in what is in front, and says whether there is one. */
export function showMisread(form?: HTMLElement | null): boolean {
  const scope = form ?? document.querySelector('dialog[open]') ?? document;
  const box = scope.querySelector<HTMLElement>('[aria-invalid=true]');
  box?.closest('details')?.setAttribute('open', '');
  box?.focus();
  return !!box;
}
