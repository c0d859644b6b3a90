import type { Fault } from 'paymaster/api';
import type { ComponentChildren, VNode } from 'preact';
import { useState } from 'preact/hooks';
import { usePreview } from '../../api/read';
import type { Input } from '../../api/routes';
import { Form } from '../../kit/action';
import type { Bound } from '../../kit/binder';
import { TextField } from '../../kit/fields';
import { Rows } from '../../kit/rows';
import { CheckRow } from '../../kit/taps';
import { idAt, Outcome } from './outcome';

type CorrectionRoute =
  | `POST /v1/events/{id}/${'undo' | 'rewind'}`
  | `POST /v1/missions/{id}/${'reopen' | 'amend' | 'void' | 'reconcile'}`
  | 'POST /v1/companies/{id}/adjustments';

/** A dry run needs a reason too, before the real one has been typed. */
export const TRIAL = { reason: 'A preview' };

interface CorrectionProps<R extends CorrectionRoute> {
  route: R;
  id: string;
  /** The request, less its reason. Null while the fields say nothing yet. */
  facts?: Omit<NonNullable<Input<NoInfer<R>>['body']>, 'reason'> | null;
  ifMatch?: string;
  submit: string;
  onDone: () => void;
  /** The fields that give the facts. */
  children?: ComponentChildren;
}

/** Every correction ends alike: what would change, in words, then the reason, then the button. */
export function Correction<R extends CorrectionRoute>(props: CorrectionProps<R>): VNode {
  const { route, id, facts = {}, ifMatch, submit, onDone, children } = props;
  const [reason, setReason] = useState('');
  const [left, setLeft] = useState<Fault[]>([]);
  const leave = left.length > 0 ? left.map(idAt) : undefined;
  const inputWith = (why: typeof TRIAL): Input<CorrectionRoute> => ({
    id,
    body: { ...facts, leave, ...why },
  });
  const preview = usePreview<CorrectionRoute>(route, facts && inputWith(TRIAL));
  return (
    <Form<CorrectionRoute>
      {...{ route, submit, onDone }}
      input={{ ...inputWith({ reason }), ifMatch }}
      disabled={!preview.isCurrent}
      done="Put right"
    >
      {children}
      {facts && <Outcome preview={preview} />}
      <Leave
        inTheWay={preview.failure?.code === 'cannot_amend' ? preview.failure.faults : []}
        value={left}
        onChange={setLeft}
      />
      <TextField
        label="The reason"
        hint="It goes in the record, for the whole league to read."
        required
        value={reason}
        onChange={setReason}
      />
    </Form>
  );
}

/**
 * The units and crews that block an amendment, each of which the organizer may leave as it is. The
 * server stops naming one once it is left, so the ticked ones are listed from `value`.
 */
function Leave({
  inTheWay,
  value,
  onChange,
}: Bound<Fault[]> & { inTheWay: Fault[] }): VNode | null {
  const faults = [...new Map([...value, ...inTheWay].map((each) => [each.pointer, each])).values()];
  if (faults.length === 0) return null;
  return (
    <Rows>
      {faults
        .toSorted((a, b) => a.detail.localeCompare(b.detail))
        .map((fault) => {
          const others = value.filter(({ pointer }) => pointer !== fault.pointer);
          return (
            <CheckRow
              key={fault.pointer}
              title="Leave it as it is"
              note={fault.detail}
              value={others.length < value.length}
              onChange={(isLeft) => {
                onChange(isLeft ? [...others, fault] : others);
              }}
            />
          );
        })}
    </Rows>
  );
}
