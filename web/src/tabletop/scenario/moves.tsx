import type { Move } from 'paymaster/api';
import { type ComponentChildren, createContext, type VNode } from 'preact';
import { useContext } from 'preact/hooks';
import { Action, Form } from '../../kit/action';
import type { ButtonProps } from '../../kit/buttons';
import { DialogButton } from '../../kit/dialog';
import { Notice, Section, Stack } from '../../kit/layout';
import { toTop } from '../../shell/routes';
import { type MoveType, type Offers, type Option, useOption, useScenario } from './offers';

const ROUTE = 'POST /v1/scenarios/{id}/moves';

/** What a form does once its move is made: a dialog's form closes the dialog. */
const AfterMove = createContext(toTop);

interface OfferedProps<Type extends MoveType> {
  type: Type;
  children: (offers: Offers<Type>) => ComponentChildren;
}

/** The move's rule, then its form, or else why it cannot be made. */
function Offered<Type extends MoveType>(
  props: Pick<OfferedProps<Type>, 'children'> & { option: Option<Type> },
): VNode {
  const { help, offers, refusals } = props.option;
  return (
    <Stack>
      <p class="help">{help}</p>
      {offers ? (
        props.children(offers)
      ) : (
        <Notice>
          <p>
            <b>This cannot be done now.</b>
          </p>
          {refusals.map((refusal) => (
            <p key={refusal}>{refusal}.</p>
          ))}
        </Notice>
      )}
    </Stack>
  );
}

/** A move that the game waits for. It is on the screen only while it is legal. */
export function MoveSection<Type extends MoveType>(
  props: OfferedProps<Type> & { title: string },
): VNode | null {
  const option = useOption(props.type);
  if (!option) return null;
  return (
    <Section title={props.title}>
      <Offered option={option}>{props.children}</Offered>
    </Section>
  );
}

/** One of several moves, behind a button that is there only while it is legal. */
export function MoveDialog<Type extends MoveType>(
  props: OfferedProps<Type> & Pick<ButtonProps, 'look'> & { text: string },
): VNode | null {
  const option = useOption(props.type);
  if (!option) return null;
  return (
    <DialogButton text={props.text} look={props.look}>
      {(close) => (
        <AfterMove.Provider value={close}>
          <Offered option={option}>{props.children}</Offered>
        </AfterMove.Provider>
      )}
    </DialogButton>
  );
}

interface MoveProps extends Pick<ButtonProps, 'look' | 'label'> {
  move: Move;
  children?: ComponentChildren;
}

interface MoveFormProps extends MoveProps {
  submit: string;
  done?: string;
  onDone?: () => void;
}

export function MoveForm({ move, onDone, ...form }: MoveFormProps): VNode {
  const { id } = useScenario();
  const afterMove = useContext(AfterMove);
  return (
    <Form
      {...form}
      route={ROUTE}
      input={{ id, body: move }}
      onDone={() => {
        onDone?.();
        afterMove();
      }}
    />
  );
}

export function MoveButton({ move, children, ...button }: MoveProps): VNode {
  return (
    <Action {...button} route={ROUTE} input={{ id: useScenario().id, body: move }}>
      {children}
    </Action>
  );
}
