import type { CutthroatShip } from 'paymaster/api';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { binder } from '../../kit/binder';
import { NumberField } from '../../kit/number-field';
import { Buttons } from '../../kit/layout';
import { Toggle } from '../../kit/taps';
import { MoveDialog, MoveForm } from '../scenario/moves';
import { type Offers, useNames } from '../scenario/offers';
import { Pick } from '../scenario/pick';

/** Two players may have ships of one name, so a ship goes by its owner's name too. */
export function useShipNames(ships: CutthroatShip[]): (ship: number) => string {
  const nameOf = useNames();
  return (wanted) => {
    const ship = ships.find(({ number }) => number === wanted);
    return ship ? `${nameOf(ship.memberId)}'s ${ship.name}` : '';
  };
}

export function Losses({ ships }: { ships: CutthroatShip[] }): VNode {
  const shipName = useShipNames(ships);
  const lossOf = (submit: string) => (offers: Offers<'destroy_ship' | 'self_destruct'>) => (
    <Pick label="Ship" offers={offers} field="ship" nameOf={shipName}>
      {(ways) => <Loss offers={ways} submit={submit} />}
    </Pick>
  );
  return (
    <Buttons>
      <MoveDialog type="destroy_ship" text="Destroy a ship">
        {lossOf('Destroy it')}
      </MoveDialog>
      <MoveDialog type="self_destruct" text="Self-destruct">
        {lossOf('Self-destruct it')}
      </MoveDialog>
      <MoveDialog type="declare_out" text="I am out">
        {([{ move }]) => <MoveForm move={move} submit="I am out" />}
      </MoveDialog>
    </Buttons>
  );
}

interface LossProps {
  /** For one ship. They show whether the kill can be shared, and whether its owner can fight on. */
  offers: Offers<'destroy_ship' | 'self_destruct'>;
  submit: string;
}

function Loss({ offers, submit }: LossProps): VNode {
  const nameOf = useNames();
  const [fightsOn, setFightsOn] = useState(false);
  const [isShared, setShared] = useState(false);
  const [damage, setDamage] = useState<Record<string, number | undefined>>({});
  const moves = offers.map(({ move }) => move);
  const sharers = moves.map((move) => 'shares' in move && move.shares).find(Boolean) || [];
  const shares = sharers.map(({ memberId }) => ({ memberId, damage: damage[memberId] ?? 0 }));
  return (
    <MoveForm move={{ ...offers[0].move, fightsOn, ...(isShared && { shares }) }} submit={submit}>
      {shares.length > 0 && <Toggle label="A shared kill" value={isShared} onChange={setShared} />}
      {isShared && (
        <div class="pair">
          {shares.map(({ memberId }) => (
            <NumberField
              key={memberId}
              required
              label={`Damage by ${nameOf(memberId)}`}
              {...binder(damage, setDamage)(memberId)}
            />
          ))}
        </div>
      )}
      {moves.some((move) => move.fightsOn) && (
        <div class="field">
          <Toggle label="Its owner fights on" value={fightsOn} onChange={setFightsOn} />
          <small>
            It is their last ship. Tick this if they have fighters out, or more to score.
          </small>
        </div>
      )}
      <p>A ship's loss cannot be taken back.</p>
    </MoveForm>
  );
}
