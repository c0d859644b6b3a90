import type { ComponentChildren, VNode } from 'preact';
import type { Answer, Input, WriteRoute } from '../api/routes';
import { type Attempt, useIsWriting, useWrite, type WriteState } from '../api/write';
import { announce } from './announce';
import { Button, type ButtonProps, Refusal } from './buttons';
import { Cell } from './cell';
import { DialogButton } from './dialog';

interface Writing<R extends WriteRoute> extends Pick<ButtonProps, 'look' | 'disabled' | 'label'> {
  route: R;
  input: Input<NoInfer<R>>;
  /** Said at the top of the screen once the server has stored it. */
  done?: string;
  kept?: Cell<Attempt | null>;
  /** Whether any other write outdates the input. It does if the input has a roster's tag. */
  perishable?: boolean;
  onDone?: (answer: Answer<R>) => void;
}

interface Sending {
  write: WriteState;
  send: () => void;
  button: Pick<ButtonProps, 'disabled' | 'busy' | 'subject'>;
}

function useSending<R extends WriteRoute>(props: Writing<R>): Sending {
  const write = useWrite(props.route, props.kept);
  const { perishable = props.input.ifMatch !== undefined } = props;
  // Until the screen has been read again after another write, such an input would be refused.
  const isOutdated = useIsWriting() && !write.busy && perishable;
  const send = (): void => {
    write.send(props.input, (answer) => {
      if (props.done) announce(props.done);
      props.onDone?.(answer);
    });
  };
  const { id: subject } = props.input as { id?: string };
  // A write whose answer was lost may have been stored, so that its preview is now refused. Its
  // button stays enabled, since sending it again is how the user finds out.
  const isBarred = props.disabled && !write.failure?.isTransient;
  const button = { disabled: isOutdated || isBarred, busy: write.busy, subject };
  return { write, send, button };
}

/** A button that makes one write, with its refusal beside it. */
export function Action<R extends WriteRoute>(
  props: Writing<R> & { children: ComponentChildren },
): VNode {
  const { write, send, button } = useSending(props);
  const { look, label, children } = props;
  return (
    <>
      <Button {...{ look, label }} {...button} onClick={send}>
        {children}
      </Button>
      <Refusal of={write} />
    </>
  );
}

export interface FormProps<R extends WriteRoute> extends Writing<R> {
  submit: string;
  /** Goes just above the button, and stays in sight with it. */
  beside?: ComponentChildren;
  children?: ComponentChildren;
}

/** Fields, then the button that writes them. Enter sends it too. */
export function Form<R extends WriteRoute>(props: FormProps<R>): VNode {
  const { write, send, button } = useSending(props);
  const { look = 'primary', submit, beside, children } = props;
  return (
    <form
      class="stack"
      onSubmit={(event) => {
        event.preventDefault();
        send();
      }}
    >
      {children}
      <div class="stack foot">
        <Refusal of={write} />
        {beside}
        <Button submit look={look} {...button}>
          {submit}
        </Button>
      </div>
    </form>
  );
}

export interface ConfirmedProps<R extends WriteRoute> extends Writing<R> {
  text: string;
  title?: string;
  submit?: string;
  children: ComponentChildren;
}

/** A write that is asked about first. The children say what it will do. */
export function ConfirmedAction<R extends WriteRoute>(props: ConfirmedProps<R>): VNode {
  const { text, title, submit = text, look, label, disabled, onDone, ...form } = props;
  return (
    <DialogButton {...{ text, title, look, label, disabled }}>
      {(close) => (
        <Form
          {...form}
          submit={submit}
          look={look === 'danger' ? look : 'primary'}
          onDone={(answer) => {
            close();
            onDone?.(answer);
          }}
        />
      )}
    </DialogButton>
  );
}
