import type { Device } from 'paymaster/api';
import type { ComponentChildren, VNode } from 'preact';
import { ConfirmedAction } from '../kit/action';
import { Row } from '../kit/rows';
import { listed, moment } from '../kit/wording';

const TOOLS = { read: 'A tool that only reads', roster: 'A tool that keeps the roster' };

interface DeviceProps {
  device: Device;
  /** What a screen reader calls it on the button. */
  called?: string;
  onSignedOut?: () => void;
  /** Says what signing a device out would mean. */
  children: ComponentChildren;
}

export function DeviceRow({ device, called, onSignedOut, children }: DeviceProps): VNode {
  return (
    <Row
      title={<b>{device.device ?? 'A device'}</b>}
      note={listed(
        device.current && 'This one',
        device.scope && TOOLS[device.scope],
        `since ${moment(device.createdAt)}`,
      )}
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
          {device.scope ? (
            <p>The tool's token stops working. What it has done stands.</p>
          ) : (
            children
          )}
        </ConfirmedAction>
      }
    />
  );
}
