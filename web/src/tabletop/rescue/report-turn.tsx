import type { MechReport, RescueMech, RescueState } from 'paymaster/api';
import type { VNode } from 'preact';
import { binder } from '../../kit/binder';
import { YES_OR_NO } from '../../kit/fields';
import { Segmented, Toggle } from '../../kit/taps';
import { MoveForm } from '../scenario/moves';
import { type Offers, useMoveDraft } from '../scenario/offers';

/** A tick says that the mech's field has the value `ticked`. */
const MARKS = [
  { label: 'Destroyed', field: 'destroyed', ticked: true },
  { label: 'No legs', field: 'hasLeg', ticked: false },
  { label: 'Off the map', field: 'deployed', ticked: false },
] as const;

interface Draft {
  nearHole?: boolean;
  changes: Record<number, MechReport>;
}

interface ReportProps {
  offers: Offers<'report_turn'>;
  state: RescueState;
  mechs: RescueMech[];
}

export function ReportTurn({ offers, state, mechs }: ReportProps): VNode {
  const [draft, setDraft, discard] = useMoveDraft<Draft>(`turn-${state.turn ?? 0}`, {
    changes: {},
  });
  const { nearHole = false, changes } = draft;
  const allowed = offers.flatMap(({ move }) => move.mechs ?? []);
  return (
    <MoveForm
      move={{ type: 'report_turn', nearHole, mechs: Object.values(changes) }}
      submit="Report the turn"
      onDone={discard}
    >
      {mechs.map(({ number, name, ...mech }) => (
        <fieldset key={number} class="field">
          <legend>{name}</legend>
          <div class="marks">
            {MARKS.map(({ label, field, ticked }) => (
              <Toggle
                key={field}
                label={label}
                disabled={!allowed.some((change) => change.number === number && field in change)}
                value={(changes[number]?.[field] ?? mech[field]) === ticked}
                onChange={(isTicked) => {
                  const change = { ...changes[number], number, [field]: isTicked === ticked };
                  setDraft({ ...draft, changes: { ...changes, [number]: change } });
                }}
              />
            ))}
          </div>
        </fieldset>
      ))}
      {state.holeClosedOnTurn === null && (
        <Segmented
          required
          label="Is a mech of yours near the hole?"
          choices={YES_OR_NO}
          {...binder(draft, setDraft)('nearHole')}
        />
      )}
    </MoveForm>
  );
}
