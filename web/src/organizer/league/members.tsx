import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { Form } from '../../kit/action';
import { Button } from '../../kit/buttons';
import { DialogButton } from '../../kit/dialog';
import { TextField } from '../../kit/fields';
import { Buttons, Tag } from '../../kit/layout';
import { Listed } from '../../kit/loaded';
import { Row } from '../../kit/rows';
import { listed, titled } from '../../kit/wording';
import { useLeague } from '../../session/league';
import { useActiveCompanies, useMembers } from '../../session/league-reads';
import { to } from '../../shell/paths';
import { DeskScreen } from '../desk-screen';

export function Members(): VNode {
  const { id } = useLeague().league;
  const companies = useActiveCompanies().data;
  return (
    <DeskScreen title="Members" subtitle="Open one to change a role, or for a lost phone.">
      <Buttons>
        <Button look="primary" href={to.desk('/invite')}>
          Invite
        </Button>
        <DialogButton text="Add by name">{(close) => <AddMember onDone={close} />}</DialogButton>
      </Buttons>
      <Listed list={useMembers(id)} empty="There is nobody.">
        {(member) => (
          <Row
            key={member.id}
            href={to.desk(`/members/${member.id}`)}
            title={member.name}
            note={listed(
              titled(member.role),
              companies?.find(({ ownerId }) => ownerId === member.id)?.name,
            )}
            figure={member.revoked && <Tag tone="bad">Signed out</Tag>}
          />
        )}
      </Listed>
    </DeskScreen>
  );
}

function AddMember({ onDone }: { onDone: () => void }): VNode {
  const [name, setName] = useState('');
  return (
    <Form
      route="POST /v1/leagues/{id}/members"
      input={{ id: useLeague().league.id, body: { name, role: 'player' } }}
      submit="Add the player"
      done="Added"
      onDone={onDone}
    >
      <p>For a player with no phone at hand. You act for them, and can sign a device in later.</p>
      <TextField label="Name" required value={name} onChange={setName} />
    </Form>
  );
}
