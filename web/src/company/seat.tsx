import type { Assignment, AssignmentOption } from 'paymaster/api';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { Form } from '../kit/action';
import { DialogButton } from '../kit/dialog';
import { Empty, More } from '../kit/layout';
import { Row, Rows } from '../kit/rows';
import { PickRows } from '../kit/taps';
import { type TaggedRoster, useOptions } from './roster';

/** One of the two is given, and the other is chosen. */
type SeatProps = { roster: TaggedRoster } & Partial<Assignment>;

export function SeatButton({ roster, unitId, pilotId }: SeatProps): VNode | null {
  const moves =
    useOptions(roster)?.assign.filter(
      ({ value }) => value.unitId === unitId || value.pilotId === pilotId,
    ) ?? [];
  if (moves.length === 0) return null;
  return (
    <DialogButton text={unitId ? 'Seat a crew' : 'Take a seat'}>
      {(close) => <SeatForm {...{ roster, moves }} onDone={close} />}
    </DialogButton>
  );
}

function SeatForm(props: {
  roster: TaggedRoster;
  moves: AssignmentOption[];
  onDone: () => void;
}): VNode {
  const { roster, moves, onDone } = props;
  const [chosen, choose] = useState<string>();
  const keyOf = ({ value }: AssignmentOption): string => value.pilotId + value.unitId;
  const assign = moves.filter((move) => keyOf(move) === chosen).map(({ value }) => value);
  const allowed = moves.filter((move) => move.allowed);
  const refused = moves.filter((move) => !move.allowed);
  return (
    <Form
      route="POST /v1/companies/{id}/assignments"
      input={{ id: roster.company.id, ifMatch: roster.ifMatch, body: { assign } }}
      disabled={assign.length === 0}
      submit="Seat"
      done="Seated"
      onDone={onDone}
    >
      {allowed.length === 0 ? (
        <Empty>No move is possible now.</Empty>
      ) : (
        <PickRows
          label="Move"
          value={chosen}
          onChange={choose}
          choices={allowed.map((move) => ({ value: keyOf(move), title: move.label }))}
        />
      )}
      {refused.length > 0 && (
        <More label="Why not the others?">
          <Rows>
            {refused.map((move) => (
              <Row key={keyOf(move)} title={move.label} note={move.detail} />
            ))}
          </Rows>
        </More>
      )}
    </Form>
  );
}
