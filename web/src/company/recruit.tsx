import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { ButtonProps } from '../kit/buttons';
import { DialogButton } from '../kit/dialog';
import { namedChoices, Select, TextField } from '../kit/fields';
import { Quoted } from './quoted';
import { type TaggedRoster, useOptions } from './roster';

export function RecruitButton({
  roster,
  look,
}: { roster: TaggedRoster } & Pick<ButtonProps, 'look'>): VNode {
  return (
    <DialogButton text="Recruit" title="Recruit a crew" look={look}>
      {(close) => <RecruitForm roster={roster} onDone={close} />}
    </DialogButton>
  );
}

function RecruitForm({ roster, onDone }: { roster: TaggedRoster; onDone: () => void }): VNode {
  const { company, units, ifMatch } = roster;
  const [typed, setTyped] = useState('');
  const [unitId, setUnitId] = useState<string>();
  const suggested = useOptions(roster)?.recruit[0]?.value.name ?? '';
  const name = typed.trim() || suggested;
  const seats = units.filter(({ pilotId }) => pilotId === null);
  return (
    <Quoted
      route="POST /v1/companies/{id}/pilots"
      input={{ id: company.id, ifMatch, body: { name, unitId } }}
      ready={name !== ''}
      submit="Hire"
      done="Hired"
      onDone={onDone}
    >
      <TextField label="Name" placeholder={suggested} value={typed} onChange={setTyped} />
      {seats.length > 0 && (
        <Select
          label="Seat"
          value={unitId}
          onChange={setUnitId}
          choices={[{ value: undefined, label: 'None yet' }, ...namedChoices(seats)]}
        />
      )}
    </Quoted>
  );
}
