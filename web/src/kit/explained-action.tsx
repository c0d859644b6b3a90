import type { ComponentChildren, VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Input, WriteRoute } from '../api/routes';
import { ConfirmedAction, type ConfirmedProps } from './action';
import { TextField } from './fields';

interface ExplainedProps<R extends WriteRoute> extends Omit<
  ConfirmedProps<R>,
  'input' | 'children'
> {
  input: (reason: string) => Input<NoInfer<R>>;
  question?: string;
  hint?: string;
  children?: ComponentChildren;
}

/** A `<ConfirmedAction>` that ends by asking for the reason, which goes in the record. */
export function ExplainedAction<R extends WriteRoute>(props: ExplainedProps<R>): VNode {
  const { input, question = 'Why?', hint, children, ...action } = props;
  const [reason, setReason] = useState('');
  return (
    <ConfirmedAction {...action} input={input(reason)}>
      {children}
      <TextField label={question} hint={hint} long required value={reason} onChange={setReason} />
    </ConfirmedAction>
  );
}
