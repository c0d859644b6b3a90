import type { Unit, UpgradeOption } from 'paymaster/api';
import type { VNode } from 'preact';
import { useLocation } from 'preact-iso';
import { useState } from 'preact/hooks';
import { DialogButton } from '../kit/dialog';
import { Buttons } from '../kit/layout';
import { PickRows, Stepper } from '../kit/taps';
import { listed } from '../kit/wording';
import { to } from '../shell/paths';
import { lineOf } from './option-line';
import { Quoted } from './quoted';
import { RenameButton } from './rename';
import { type TaggedRoster, useOptions } from './roster';
import { SeatButton } from './seat';
import { battleValueTold, designName } from './wording';

interface UnitProps {
  unit: Unit;
  roster: TaggedRoster;
}

type UnitFormProps = UnitProps & { onDone: () => void };

export function UnitActions(props: UnitProps): VNode {
  const { unit, roster } = props;
  const { route } = useLocation();
  const upgrades =
    useOptions(roster)?.upgrade.filter(({ value }) => value.unitId === unit.id) ?? [];
  return (
    <Buttons>
      {unit.repairBill > 0 && (
        <DialogButton look="primary" text="Repair" title={`Repair ${unit.name}`}>
          {(close) => <RepairForm {...props} onDone={close} />}
        </DialogButton>
      )}
      {upgrades.length > 0 && (
        <DialogButton text="Upgrade" title={`Upgrade ${unit.name}`}>
          {(close) => <UpgradeForm {...props} upgrades={upgrades} onDone={close} />}
        </DialogButton>
      )}
      <SeatButton roster={roster} unitId={unit.id} />
      <RenameButton route="PATCH /v1/units/{id}" of={unit} />
      <DialogButton look="danger" text="Sell" title={`Sell ${unit.name}`}>
        {() => (
          <Quoted
            route="POST /v1/units/{id}/sell"
            input={{ id: unit.id, ifMatch: roster.ifMatch, body: {} }}
            submit="Sell it"
            done={`Sold ${unit.name}`}
            onDone={() => {
              route(to.company(roster.company.id), true);
            }}
          />
        )}
      </DialogButton>
    </Buttons>
  );
}

function RepairForm({ unit, roster, onDone }: UnitFormProps): VNode {
  const { troopersLost } = unit.damage;
  const [troopers, setTroopers] = useState(troopersLost);
  return (
    <Quoted
      route="POST /v1/units/{id}/repair"
      input={{ id: unit.id, ifMatch: roster.ifMatch, body: troopers > 0 ? { troopers } : {} }}
      submit="Pay for the repair"
      done={`Repaired ${unit.name}`}
      onDone={onDone}
    >
      {troopersLost > 0 && (
        <Stepper
          label="Troopers to replace"
          min={1}
          max={troopersLost}
          value={troopers}
          onChange={setTroopers}
        />
      )}
    </Quoted>
  );
}

function UpgradeForm({
  unit,
  roster,
  upgrades,
  onDone,
}: UnitFormProps & { upgrades: UpgradeOption[] }): VNode {
  const [designId, setDesignId] = useState('');
  const choices = upgrades.map((option) => ({ ...lineOf(option), value: option.value.designId }));
  return (
    <Quoted
      route="POST /v1/units/{id}/upgrade"
      input={{ id: unit.id, ifMatch: roster.ifMatch, body: { designId } }}
      ready={designId !== ''}
      submit="Pay for the upgrade"
      done="Upgraded"
      onDone={onDone}
    >
      <small>Now {listed(designName(unit), battleValueTold(unit))}</small>
      <PickRows label="New model" choices={choices} value={designId} onChange={setDesignId} />
    </Quoted>
  );
}
