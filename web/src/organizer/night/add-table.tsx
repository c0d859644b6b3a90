import type { Round } from 'paymaster/api';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { usePreview } from '../../api/read';
import { useFreeCompanies } from '../../game/free-companies';
import { type Side, SIDES } from '../../game/parties';
import { Form } from '../../kit/action';
import { binder } from '../../kit/binder';
import { DialogButton } from '../../kit/dialog';
import { namedChoices, Select } from '../../kit/fields';
import { titled } from '../../kit/wording';
import { Warnings } from '../remarks';

export function AddTableButton({ round }: { round: Round }): VNode {
  return (
    <DialogButton text="Add a table">
      {(onDone) => <AddTable {...{ round, onDone }} />}
    </DialogButton>
  );
}

function AddTable({ round, onDone }: { round: Round; onDone: () => void }): VNode {
  const [seats, setSeats] = useState<Partial<Record<Side, string>>>({
    defender: round.byeCompanyId ?? undefined,
  });
  const free = useFreeCompanies(round);
  const { attacker = '', defender = '' } = seats;
  const input = { id: round.id, body: { attackerIds: [attacker], defenderIds: [defender] } };
  const trial = usePreview('POST /v1/rounds/{id}/tables', attacker && defender ? input : null);
  return (
    <Form
      route="POST /v1/rounds/{id}/tables"
      {...{ input, onDone }}
      submit="Add the table"
      done="The table is added"
    >
      <p>
        For two companies with no table, such as a latecomer and the one with the bye. One latecomer
        can also join a table as an ally, on that game's screen. To free a company from its table,
        call that game off.
      </p>
      {SIDES.map((side) => (
        <Select
          key={side}
          label={titled(side)}
          required
          choices={namedChoices(free)}
          {...binder(seats, setSeats)(side)}
        />
      ))}
      <Warnings warnings={trial.data?.warnings ?? []} />
    </Form>
  );
}
