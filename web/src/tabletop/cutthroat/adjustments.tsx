import type { CutthroatShip } from 'paymaster/api';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { TextField } from '../../kit/fields';
import { NumberField } from '../../kit/number-field';
import { Buttons } from '../../kit/layout';
import { amount } from '../../kit/wording';
import { MoveDialog, MoveForm } from '../scenario/moves';
import { type MoveOf, type Offer, useNames } from '../scenario/offers';
import { Pick } from '../scenario/pick';
import { useShipNames } from './losses';

/** An organizer's moves. */
export function Adjustments({ ships }: { ships: CutthroatShip[] }): VNode {
  const [nameOf, shipName] = [useNames(), useShipNames(ships)];
  return (
    <Buttons>
      <MoveDialog type="substitute_ship" text="Substitute a ship">
        {(offers) => (
          <Pick label="Ship" offers={offers} field="ship" nameOf={shipName}>
            {([offer]) => <Substitution offer={offer} />}
          </Pick>
        )}
      </MoveDialog>
      <MoveDialog type="set_handicap" text="Set a handicap">
        {(offers) => (
          <Pick label="Player" offers={offers} field="memberId" nameOf={nameOf}>
            {([{ move }]) => <Handicap move={move} />}
          </Pick>
        )}
      </MoveDialog>
    </Buttons>
  );
}

function Substitution({ offer: { move, range } }: { offer: Offer<'substitute_ship'> }): VNode {
  const [name, setName] = useState(move.name);
  const [bpv, setBpv] = useState<number | undefined>(move.bpv);
  return (
    <MoveForm move={{ ...move, name, bpv: bpv ?? 0 }} submit="Substitute it">
      <TextField label="The new ship" required value={name} onChange={setName} />
      <NumberField
        label="Its BPV"
        required
        decimal
        hint={range && `At most ${amount(range.max)}.`}
        value={bpv}
        onChange={setBpv}
      />
    </MoveForm>
  );
}

function Handicap({ move }: { move: MoveOf<'set_handicap'> }): VNode {
  const [points, setPoints] = useState<number | undefined>(move.points);
  return (
    <MoveForm move={{ ...move, points: points ?? 0 }} submit="Set it">
      <NumberField label="Points" required decimal value={points} onChange={setPoints} />
    </MoveForm>
  );
}
