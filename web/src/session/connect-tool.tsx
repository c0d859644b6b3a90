import type { NewTool, ToolWithToken } from 'paymaster/api';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { Form } from '../kit/action';
import { binder } from '../kit/binder';
import { DialogButton } from '../kit/dialog';
import { TextField } from '../kit/fields';
import { Copyable } from '../kit/share';
import { Segmented } from '../kit/taps';
import { useLeague } from './league';

const SCOPES = [
  { value: 'read', label: 'Only read' },
  { value: 'roster', label: 'Keep my roster' },
] as const;

const HINTS: Record<NewTool['scope'], string> = {
  read: 'It sees the league as you do, and changes nothing.',
  roster:
    'It can also buy, sell, repair, train, seat and rename for your company. It cannot sign, report, deal or fold.',
};

export function ConnectTool(): VNode {
  return <DialogButton text="Connect a tool">{() => <Connecting />}</DialogButton>;
}

function Connecting(): VNode {
  const { id } = useLeague().me;
  const [body, setBody] = useState<NewTool>({ device: '', scope: 'read' });
  const [made, setMade] = useState<ToolWithToken>();
  const field = binder(body, setBody);
  if (made) return <NewToken {...made} />;
  return (
    <Form
      route="POST /v1/members/{id}/tokens"
      input={{ id, body }}
      submit="Make its token"
      disabled={body.device.trim() === ''}
      onDone={setMade}
    >
      <TextField label="The tool's name" {...field('device')} />
      <Segmented
        label="It may"
        hint={HINTS[body.scope]}
        choices={[...SCOPES]}
        {...field('scope')}
      />
    </Form>
  );
}

function NewToken({ token, device }: ToolWithToken): VNode {
  if (token === null) {
    return <p>The token was lost on its way here. Sign {device} out, and connect it again.</p>;
  }
  return (
    <>
      <p>Paste this into {device}. It is shown only now. You can sign the tool out at any time.</p>
      <Copyable text={token}>Copy the token</Copyable>
    </>
  );
}
