import type { RuleField } from 'paymaster/api';
import type { VNode } from 'preact';
import { Select, TextField, YES_OR_NO } from '../../kit/fields';
import { NumberField } from '../../kit/number-field';
import { Buttons } from '../../kit/layout';
import { Segmented, Toggle, toggled } from '../../kit/taps';
import { amount, titled } from '../../kit/wording';
import { NamesField } from '../setup/names-field';
import type { Editor } from './editor';

/** From here up a number is hard to read without its commas. */
const LONG_NUMBER = 100_000;

export function OriginTag({ of }: { of: ReturnType<Editor['originOf']> }): VNode | null {
  return of ? <span class={`tag origin ${of.origin}`}>{of.label}</span> : null;
}

/** Why the server would refuse a value. It leaves the subject to the label beside it. */
export function FaultAt({ editor, path }: { editor: Editor; path: string }): VNode | null {
  const fault = editor.faultAt(path);
  return fault ? (
    <span class="fault" role="alert">
      {titled(fault)}.
    </span>
  ) : null;
}

interface RuleProps {
  editor: Editor;
  field: RuleField;
  /** Its key, in a table, list or map. */
  row?: string | number;
}

/** One value of the rulebook, with its origin and its fault under it. */
export function Rule({ editor, field, row = '' }: RuleProps): VNode {
  const { kind, label, blank, choices = [] } = field;
  const path = field.path.replace('*', String(row));
  const value = editor.get(path) ?? undefined;
  const onChange = (next: unknown): void => {
    editor.set(path, next ?? null);
  };
  const hint = (
    <span class="rule-notes">
      <OriginTag of={editor.originOf(path)} />
      {typeof value === 'number' && value >= LONG_NUMBER && <span>{amount(value)}</span>}
      {field.hint && <span>{field.hint}</span>}
      <FaultAt {...{ editor, path }} />
    </span>
  );
  const shared = { label, hint, onChange, disabled: editor.isReadOnly };
  switch (kind) {
    case 'number':
      return (
        <NumberField {...shared} decimal placeholder={blank} value={value as number | undefined} />
      );
    case 'flag':
      return <Segmented {...shared} choices={YES_OR_NO} value={value as boolean | undefined} />;
    case 'name':
      return <TextField {...shared} value={(value ?? '') as string} />;
    case 'names':
      return <NamesField {...shared} value={(value ?? []) as string[]} />;
    case 'choice':
      return (
        <Select<unknown>
          {...shared}
          choices={blank ? [{ value: undefined, label: blank }, ...choices] : choices}
          value={value}
        />
      );
    case 'choices':
      return (
        <fieldset class="field" disabled={editor.isReadOnly}>
          <legend>{label}</legend>
          <Buttons>
            {choices.map((choice) => (
              <Toggle
                key={choice.value}
                label={choice.label}
                value={(value as unknown[]).includes(choice.value)}
                onChange={(isIn) => {
                  const next = toggled(value as unknown[], choice.value, isIn);
                  onChange(choices.map((each) => each.value).filter((each) => next.includes(each)));
                }}
              />
            ))}
          </Buttons>
          <small>{hint}</small>
        </fieldset>
      );
  }
}
