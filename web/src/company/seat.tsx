import type { Assignment, AssignmentOption, Roster } from 'paymaster/api';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { Form } from '../kit/action';
import { DialogButton } from '../kit/dialog';
import { Empty, More } from '../kit/layout';
import { Row, Rows } from '../kit/rows';
import { PickRows } from '../kit/taps';
import { listed } from '../kit/wording';
import { type TaggedRoster, useOptions } from './roster';

/** One of the two is given, and the other is chosen. */
type SeatProps = { roster: TaggedRoster } & Partial<Assignment>;

interface Move {
  title: string;
  note: string;
  assign: Assignment[];
  /** Why it is not allowed. */
  refusal: string | null;
}

export function SeatButton({ roster, unitId, pilotId }: SeatProps): VNode | null {
  const options = useOptions(roster)?.assign ?? [];
  const moves = options
    .filter(({ value }) => value.unitId === unitId || value.pilotId === pilotId)
    .flatMap((option) => movesOf(option, options, roster));
  if (moves.length === 0) return null;
  return (
    <DialogButton text={unitId ? 'Seat a crew' : 'Take a seat'}>
      {(close) => <SeatForm {...{ roster, moves }} onDone={close} />}
    </DialogButton>
  );
}

/** The move itself and, if it puts one seated crew in another's place, their swap. */
function movesOf(option: AssignmentOption, options: AssignmentOption[], roster: Roster): Move[] {
  const { value, label, detail } = option;
  const mover = roster.pilots.find(({ id }) => id === value.pilotId);
  const left = roster.units.find(({ id }) => id === mover?.unitId);
  const sitter = roster.pilots.find(({ unitId }) => unitId === value.unitId);
  const note = listed(
    sitter ? `${sitter.name} loses the seat` : 'The seat is empty',
    left && `${left.name} is left with no crew`,
  );
  const move = { title: label, note, assign: [value], refusal: detail };
  const back = options.find(
    (each) => each.value.pilotId === sitter?.id && each.value.unitId === left?.id,
  );
  if (!back || !option.allowed) return [move];
  const title = `Swap ${mover?.name ?? ''} and ${sitter?.name ?? ''}`;
  const swap = {
    title,
    note: listed(label, back.label),
    assign: [value, back.value],
    refusal: back.detail,
  };
  return [swap, move];
}

function SeatForm(props: { roster: TaggedRoster; moves: Move[]; onDone: () => void }): VNode {
  const { roster, moves, onDone } = props;
  const [chosen, choose] = useState<string>();
  const keyOf = ({ assign }: Move): string => JSON.stringify(assign);
  const allowed = moves.filter(({ refusal }) => refusal === null);
  const refused = moves.filter(({ refusal }) => refusal !== null);
  const assign = allowed.find((move) => keyOf(move) === chosen)?.assign ?? [];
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
          choices={allowed.map((move) => ({
            value: keyOf(move),
            title: move.title,
            note: move.note,
          }))}
        />
      )}
      {refused.length > 0 && (
        <More label="Why not the others?">
          <Rows>
            {refused.map((move) => (
              <Row key={keyOf(move)} title={move.title} note={move.refusal} />
            ))}
          </Rows>
        </More>
      )}
    </Form>
  );
}
