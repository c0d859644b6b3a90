import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { type FieldProps, TextField } from '../../kit/fields';

const namesIn = (text: string): string[] =>
  text
    .split(',')
    .map((name) => name.trim())
    .filter(Boolean);

/** Several names in one box, with commas between. */
export function NamesField({ value, onChange, ...field }: FieldProps<string[]>): VNode {
  // Keeping the text lets a comma or a space stand while the next name is typed.
  const [text, setText] = useState('');
  return (
    <TextField
      {...field}
      value={namesIn(text).join() === value.join() ? text : value.join(', ')}
      onChange={(typed) => {
        setText(typed);
        onChange(namesIn(typed));
      }}
    />
  );
}
