import type { Assignment } from 'paymaster/api';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { DialogButton } from '../kit/dialog';
import { Select } from '../kit/fields';
import { Quoted } from './quoted';
import type { TaggedRoster } from './roster';

/** One of the two is given, and the other is chosen. */
type SeatProps = { roster: TaggedRoster } & Partial<Assignment>;

export function SeatButton(props: SeatProps): VNode {
  return (
    <DialogButton text={props.unitId ? 'Seat a crew' : 'Take a seat'}>
      {(close) => <SeatForm {...props} onDone={close} />}
    </DialogButton>
  );
}

function SeatForm({ roster, unitId, pilotId, onDone }: SeatProps & { onDone: () => void }): VNode {
  const [chosen, choose] = useState<string>();
  const others = unitId ? roster.pilots : roster.units;
  const assign = [{ unitId: unitId ?? chosen ?? '', pilotId: pilotId ?? chosen ?? '' }];
  return (
    <Quoted
      route="POST /v1/companies/{id}/assignments"
      input={{ id: roster.company.id, ifMatch: roster.ifMatch, body: { assign } }}
      ready={chosen !== undefined}
      submit="Seat"
      done="Seated"
      onDone={onDone}
    >
      <Select
        label={unitId ? 'Crew' : 'Unit'}
        value={chosen}
        onChange={choose}
        choices={others.map(({ id, name }) => ({ value: id, label: name }))}
      />
    </Quoted>
  );
}
