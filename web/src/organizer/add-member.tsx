import type { Member } from 'paymaster/api';
import type { ComponentChildren, VNode } from 'preact';
import { useState } from 'preact/hooks';
import { Form } from '../kit/action';
import { TextField } from '../kit/fields';

interface AddMemberProps extends Pick<Member, 'leagueId' | 'role'> {
  submit: string;
  onDone?: () => void;
  children?: ComponentChildren;
}

/** Adds a member by name alone, with no device signed in. */
export function AddMember({ leagueId: id, role, children, ...form }: AddMemberProps): VNode {
  const [name, setName] = useState('');
  return (
    <Form
      route="POST /v1/leagues/{id}/members"
      input={{ id, body: { name, role } }}
      done="Added"
      {...form}
    >
      {children}
      <TextField label="Name" required value={name} onChange={setName} />
    </Form>
  );
}
