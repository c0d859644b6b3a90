import type { Device } from 'paymaster/api';
import type { ComponentChildren, VNode } from 'preact';
import { ConfirmedAction } from '../kit/action';
import { Row } from '../kit/rows';
import { day, listed } from '../kit/wording';

interface DeviceProps {
  device: Device;
  /** What a screen reader calls it on the button. */
  called?: string;
  onSignedOut?: () => void;
  /** Says what signing it out would mean. */
  children: ComponentChildren;
}

export function DeviceRow({ device, called, onSignedOut, children }: DeviceProps): VNode {
  return (
    <Row
      title={<b>{device.device ?? 'A device'}</b>}
      note={listed(device.current && 'This one', `since ${day(device.createdAt)}`)}
      figure={
        <ConfirmedAction
          route="DELETE /v1/tokens/{id}"
          input={{ id: device.id }}
          look="danger"
          text="Sign out"
          label={`Sign out ${called ?? device.device ?? 'that device'}`}
          submit="Sign it out"
          done="Signed out"
          onDone={onSignedOut}
        >
          {children}
        </ConfirmedAction>
      }
    />
  );
}
