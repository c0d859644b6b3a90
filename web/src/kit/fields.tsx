import type { ComponentChildren, VNode } from 'preact';
import { useId } from 'preact/hooks';
import { titled } from './wording';

export interface FieldProps<Value> {
  label: string;
  hint?: ComponentChildren;
  value: Value;
  onChange: (value: Value) => void;
  required?: boolean;
  disabled?: boolean;
}

export interface Choice<Value> {
  value: Value;
  label: string;
  disabled?: boolean;
}

/** Enum values as choices. */
export function choicesOf<Value extends string>(values: readonly Value[]): Choice<Value>[] {
  return values.map((value) => ({ value, label: titled(value) }));
}

/** Records as choices, each known by its id and shown by its name. */
export function namedChoices(records: readonly { id: string; name: string }[]): Choice<string>[] {
  return records.map(({ id, name }) => ({ value: id, label: name }));
}

export const YES_OR_NO: Choice<boolean>[] = [
  { value: true, label: 'Yes' },
  { value: false, label: 'No' },
];

interface LabelledProps extends Pick<FieldProps<never>, 'label' | 'hint'> {
  children: (names: { id: string; 'aria-describedby'?: string }) => VNode;
}

export function Labelled({ label, hint, children }: LabelledProps): VNode {
  const id = useId();
  return (
    <div class="field">
      <label for={id}>{label}</label>
      {children({ id, 'aria-describedby': hint ? `${id}-hint` : undefined })}
      {hint && <small id={`${id}-hint`}>{hint}</small>}
    </div>
  );
}

interface TextProps extends FieldProps<string> {
  type?: 'text' | 'search' | 'date' | 'password';
  /** For a reason or a story. */
  long?: boolean;
  placeholder?: string;
}

export function TextField(props: TextProps): VNode {
  const { label, hint, onChange, long, type = 'text', ...rest } = props;
  const onInput = (event: { currentTarget: { value: string } }): void => {
    onChange(event.currentTarget.value);
  };
  return (
    <Labelled {...{ label, hint }}>
      {(names) =>
        long ? (
          <textarea {...names} {...rest} rows={3} onInput={onInput} />
        ) : (
          <input {...names} {...rest} type={type} autocomplete="off" onInput={onInput} />
        )
      }
    </Labelled>
  );
}

interface SelectProps<Value> extends Omit<FieldProps<Value>, 'value'> {
  value: Value | undefined;
  choices: readonly Choice<Value>[];
}

/** Until a choice is made it reads "Choose…". A choice's own value may be `undefined`. */
export function Select<Value>(props: SelectProps<Value>): VNode {
  const { label, hint, value, onChange, choices, ...rest } = props;
  const chosen = choices.findIndex((choice) => choice.value === value);
  return (
    <Labelled {...{ label, hint }}>
      {(names) => (
        <select
          {...names}
          {...rest}
          value={chosen < 0 ? '' : chosen}
          onChange={({ currentTarget }) => {
            const choice = choices[Number(currentTarget.value)];
            if (choice) onChange(choice.value);
          }}
        >
          {chosen < 0 && (
            <option value="" disabled>
              Choose…
            </option>
          )}
          {choices.map((choice, index) => (
            <option key={index} value={index} disabled={choice.disabled}>
              {choice.label}
            </option>
          ))}
        </select>
      )}
    </Labelled>
  );
}
