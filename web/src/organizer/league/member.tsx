import type { Member, MemberChange } from 'paymaster/api';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { useList, useRead } from '../../api/read';
import { ConfirmedAction, Form } from '../../kit/action';
import { binder } from '../../kit/binder';
import { Button } from '../../kit/buttons';
import { TextField } from '../../kit/fields';
import { Buttons, Columns, Screen, Section } from '../../kit/layout';
import { Listed, Loaded } from '../../kit/loaded';
import { Row, Rows } from '../../kit/rows';
import { Segmented } from '../../kit/taps';
import { titled } from '../../kit/wording';
import { DeviceRow } from '../../session/device-row';
import { InviteButton } from '../../session/invite-button';
import { useActiveCompanies } from '../../session/league-reads';
import { to } from '../../shell/paths';
import { ROLE_HINTS, ROLES } from './roles';

export function MemberScreen({ id }: { id: string }): VNode {
  return (
    <Loaded read={useRead('GET /v1/members/{id}', { id })}>
      {(member) => (
        <Screen
          kind={titled(member.role)}
          title={member.name}
          up={{ href: to.desk('/members'), label: 'Members' }}
        >
          <Columns>
            <Devices {...member} />
            <div class="sections">
              <NameAndRole {...member} />
              {member.role !== 'auditor' && <OwnCompany {...member} />}
            </div>
          </Columns>
        </Screen>
      )}
    </Loaded>
  );
}

function Devices({ id, leagueId, name, revoked }: Member): VNode {
  return (
    <Section title="Devices">
      <Listed list={useList('GET /v1/members/{id}/tokens', { id })} empty="None is signed in.">
        {(device) => (
          <DeviceRow key={device.id} device={device}>
            <p>Whoever has that device can no longer act as {name}.</p>
          </DeviceRow>
        )}
      </Listed>
      <p>For a lost phone, sign it out and then sign the new one in. The company is not touched.</p>
      <Buttons>
        <InviteButton look="primary" leagueId={leagueId} body={{ memberId: id, days: 1 }}>
          Sign a phone in
        </InviteButton>
        <ConfirmedAction
          route="DELETE /v1/members/{id}/token"
          input={{ id }}
          look="danger"
          text="Shut out"
          title={`Shut ${name} out`}
          done="Shut out"
          disabled={revoked}
        >
          <p>
            This signs all their devices out, and withdraws the invitations that they made. Whoever
            has a shared invitation can join again under a new name, so withdraw that too.
          </p>
        </ConfirmedAction>
      </Buttons>
    </Section>
  );
}

function NameAndRole({ id, name, role }: Member): VNode {
  const [body, setBody] = useState<MemberChange>({});
  const field = binder(body, setBody);
  return (
    <Section title="Name and role">
      <Form
        route="PATCH /v1/members/{id}"
        input={{ id, body }}
        look="plain"
        submit="Save"
        done="Saved"
        disabled={Object.keys(body).length === 0}
        onDone={setBody.bind(null, {})}
      >
        <TextField label="Name" required {...field('name', name)} />
        <Segmented
          label="Role"
          hint={ROLE_HINTS[body.role ?? role]}
          choices={ROLES}
          {...field('role', role)}
        />
      </Form>
    </Section>
  );
}

function OwnCompany({ id }: Member): VNode {
  return (
    <Section title="Company">
      <Loaded read={useActiveCompanies()}>
        {(companies) => {
          const own = companies.find(({ ownerId }) => ownerId === id);
          return own ? (
            <Rows>
              <Row href={to.company(own.id)} title={own.name} />
            </Rows>
          ) : (
            <Buttons>
              <Button href={to.found(id)}>Found one for them</Button>
            </Buttons>
          );
        }}
      </Loaded>
    </Section>
  );
}
