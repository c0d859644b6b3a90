import type { VNode } from 'preact';
import { useId } from 'preact/hooks';
import { Button } from './buttons';
import type { Choice, FieldProps } from './fields';
import { Line, type LineProps, Rows } from './rows';

interface SegmentedProps<Value> extends Omit<FieldProps<Value>, 'value'> {
  value: Value | undefined;
  choices: readonly Choice<Value>[];
  /** Keeps the label for screen readers alone. */
  bare?: boolean;
}

/** One of a few, in one tap. */
export function Segmented<Value>(props: SegmentedProps<Value>): VNode {
  const { label, hint, value, onChange, choices, bare, required, disabled } = props;
  const name = useId();
  return (
    <fieldset class="field" disabled={disabled}>
      <legend class={bare ? 'unseen' : undefined}>{label}</legend>
      <div class="segments">
        {choices.map((choice, index) => (
          <label key={index} class="chip">
            <input
              type="radio"
              class="covering"
              {...{ name, required }}
              checked={choice.value === value}
              disabled={choice.disabled}
              onChange={() => {
                onChange(choice.value);
              }}
            />
            <span>{choice.label}</span>
          </label>
        ))}
      </div>
      {hint && <small>{hint}</small>}
    </fieldset>
  );
}

function Box({ value, onChange, disabled, ...rest }: Ticked & { class?: string }): VNode {
  return (
    <input
      type="checkbox"
      class={rest.class}
      checked={value}
      disabled={disabled}
      onChange={({ currentTarget }) => {
        onChange(currentTarget.checked);
      }}
    />
  );
}

type Ticked = Pick<FieldProps<boolean>, 'value' | 'onChange' | 'disabled'>;

/** A yes or no, as small as a button. */
export function Toggle({ label, ...box }: Ticked & { label: string }): VNode {
  return (
    <label class="chip">
      <Box {...box} class="covering" />
      <span>{label}</span>
    </label>
  );
}

/** A yes or no as a row of `<Rows>`, with room for a note and a price. */
export function CheckRow({ value, onChange, disabled, ...line }: Ticked & LineProps): VNode {
  return (
    <li>
      <label class="line">
        <Box {...{ value, onChange, disabled }} />
        <Line {...line} />
      </label>
    </li>
  );
}

/** A list with an item put in or taken out, for a list of `<CheckRow>`s. */
export function toggled<Each>(items: readonly Each[], item: Each, isIn: boolean): Each[] {
  const others = items.filter((each) => each !== item);
  return isIn ? [...others, item] : others;
}

/** A small count, with no typing. */
export function Stepper(props: FieldProps<number> & { min?: number; max?: number }): VNode {
  const { label, hint, value, onChange, disabled, min = 0, max = Infinity } = props;
  const step = (by: number, word: string, sign: string): VNode => (
    <Button
      label={`${label}: one ${word}`}
      disabled={disabled === true || value + by < min || value + by > max}
      onClick={onChange.bind(null, value + by)}
    >
      {sign}
    </Button>
  );
  return (
    <div class="stepper" role="group" aria-label={label}>
      <Line title={label} note={hint} />
      {step(-1, 'fewer', '−')}
      <output class={value === 0 ? 'none' : undefined}>{value}</output>
      {step(1, 'more', '+')}
    </div>
  );
}

interface PickProps<Value> extends Pick<FieldProps<Value>, 'label' | 'onChange'> {
  value: Value | undefined;
  choices: (LineProps & { value: Value; disabled?: boolean })[];
}

/** One of many, as rows: for choices whose words would not fit in a `<Select>`. */
export function PickRows<Value>({ label, value, onChange, choices }: PickProps<Value>): VNode {
  const name = useId();
  return (
    <fieldset class="field">
      <legend class="unseen">{label}</legend>
      <Rows>
        {choices.map(({ value: own, disabled, ...line }, index) => (
          <li key={index}>
            <label class="line">
              <input
                type="radio"
                {...{ name, disabled }}
                checked={own === value}
                onChange={() => {
                  onChange(own);
                }}
              />
              <Line {...line} />
            </label>
          </li>
        ))}
      </Rows>
    </fieldset>
  );
}
